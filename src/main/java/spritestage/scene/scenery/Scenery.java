package spritestage.scene.scenery;

import spritestage.pixels.Pixels;

/** The materials that both of the stage's scenes are painted with, a colour for each texel. */
public final class Scenery {
    public static final int TEXELS_PER_METRE = 16;

    private static final int[] PETALS = {0xfffff4e0, 0xffffd75e, 0xffff9db0, 0xffb9c4ff};

    private Scenery() {}

    /** Patches of two greens, with small tufts and a few flowers. It repeats every 192 texels. */
    static int grass(int x, int y) {
        double patch = Noise.patches(x, y, 24, 8, 1) * 0.7
                + Noise.patches(x, y, 6, 32, 2) * 0.3
                + (Noise.at(x, y, 3) - 0.5) * 0.07;
        int base = patch > 0.53 ? 3 : 2;
        int column = Math.floorDiv(x, 8);
        int row = Math.floorDiv(y, 8);
        int dx = Math.floorMod(x, 8) - 1 - (int) (Noise.at(column, row, 4) * 6);
        int dy = Math.floorMod(y, 8) - 1 - (int) (Noise.at(column, row, 5) * 6);
        double kind = Noise.at(column, row, 6);
        if (kind < 0.05 && dx == 0 && (dy == 0 || dy == 1)) {
            return dy == 0 ? petal(column + row) : Ramp.GRASS.at(1);
        }
        boolean tuft = kind > 0.55 && Math.abs(dx) == -dy && dy >= -1;
        return Ramp.GRASS.at(tuft ? base + (kind > 0.85 ? 1 : -1) : base);
    }

    /** Grass with a sandy path through it. {@code off} is how far the texel is outside the path. */
    static int lawn(int x, int y, double off) {
        double edge = off + (Noise.patches(x, y, 4, 48, 7) - 0.5) * 6;
        if (edge > 0) {
            return edge < 1.2 ? Ramp.GRASS.at(1) : grass(x, y);
        }
        if (Noise.at(x / 2, y, 8) < 0.025) {
            return Ramp.SAND.at(4);
        }
        if (edge > -1.2 || Noise.at(x / 2, y - 1, 8) < 0.025) {
            return Ramp.SAND.at(1);
        }
        return Ramp.SAND.at(Noise.patches(x, y, 8, 24, 9) > 0.55 ? 3 : 2);
    }

    /** A bank seen from the side: a fringe of grass, earth, and rock further down. */
    static int bank(int x, int y) {
        int fringe = 2 + (int) (Noise.at(x / 2, 0, 10) * 3.2);
        if (y < fringe) {
            return Ramp.GRASS.at(y == fringe - 1 ? 1 : 2);
        }
        if (y > 15 + Noise.patches(x, 0, 5, 16, 11) * 9) {
            return blocks(x, y, 11, 7, Ramp.STONE, 1.4);
        }
        if (y == fringe || Noise.at(x / 3, (y - 1) / 2, 12) < 0.04) {
            return Ramp.EARTH.at(1);
        }
        return Ramp.EARTH.at(Noise.at(x / 3, (y + 1) / 2, 12) < 0.04 ? 4 : 2 + Noise.patches(x, y * 3, 8, 16, 13));
    }

    static int masonry(int x, int y) {
        double moss = Noise.patches(x, y, 7, 16, 14) + (Noise.at(x, y, 15) - 0.5) * 0.18;
        return moss > 0.76 ? Ramp.GRASS.at(moss > 0.84 ? 2 : 1) : blocks(x, y, 8, 4, Ramp.STONE, 2.4);
    }

    static int crate(int x, int y) {
        int rim = Math.min(Math.min(x, 15 - x), Math.min(y, 15 - y));
        if (rim < 2) {
            return (x == 1 || x == 14) && (y == 1 || y == 14) ? Ramp.IRON.at(3) : Ramp.WOOD.at(rim == 0 ? 2 : 4);
        }
        int brace = Math.abs(x + y - 15);
        return Ramp.WOOD.at(brace < 2 ? 3 : rim == 2 || brace == 2 || x % 4 == 1 ? 1 : 2);
    }

    static int bark(int x, int y) {
        return Ramp.WOOD.at(0.7 + Noise.at(x, (y + x * 3) / 5, 16) * 1.5);
    }

    static int water(int x, int y) {
        double ripple = Noise.at((x + y * 3) / 4, y, 17);
        return Ramp.WATER.at(ripple < 0.025 ? 4 : ripple < 0.1 ? 3 : 1 + Noise.patches(x, y * 2, 12, 16, 18) * 1.2);
    }

    /** A round mass of leaves, lit from above, in a square of this side. */
    static Pixels foliage(int side, int seed) {
        return Pixels.paint(side, side, (x, y) -> {
            int colour = 0;
            double radius = side / 2.0;
            // Clumps are laid from the bottom up, so that each overhangs the one below.
            for (int row = side / 6; row >= 0; row--) {
                for (int column = 0; column <= side / 7; column++) {
                    double cx = column * 7 + row % 2 * 3.5 + Noise.at(column, row, seed) * 3 - 2;
                    double cy = row * 6 + Noise.at(column, row, seed + 1) * 4 - 2;
                    double ragged = Noise.at((x + y) / 2, y, seed + 2) * 1.4;
                    if (Math.hypot(x - cx, y - cy) + ragged < 6 && Math.hypot(cx - radius, cy - radius) < radius - 5) {
                        double fromGleam = Math.hypot(x - cx + 1.3, y - cy + 2) + ragged;
                        colour = Ramp.LEAF.at(Math.rint(3.2 - 1.3 * cy / side - 0.5 * cx / side)
                                + (fromGleam < 3.3 ? 1 : fromGleam > 6.2 ? -1 : 0));
                    }
                }
            }
            return colour;
        });
    }

    /** A patch of shadow that fills this size. */
    public static Pixels ellipse(int width, int height, int colour) {
        return Pixels.paint(
                width,
                height,
                (x, y) -> Math.hypot((2.0 * x + 1) / width - 1, (2.0 * y + 1) / height - 1) <= 1 ? colour : 0);
    }

    static int petal(int which) {
        return PETALS[Math.floorMod(which, PETALS.length)];
    }

    /** Courses of blocks, each with a light top edge and a dark joint. */
    static int blocks(int x, int y, int width, int height, Ramp ramp, double level) {
        int course = y / height;
        int along = x + course % 2 * (width / 2);
        if (y % height == height - 1 || along % width == width - 1) {
            return ramp.at(level - 1.4);
        }
        return ramp.at(Math.rint(level + (Noise.at(along / width, course, 19) - 0.5) * 0.9)
                + (y % height == 0 ? 1 : 0));
    }
}
