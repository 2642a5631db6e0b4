package spritestage.scene.scenery;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.scene.Mesh;
import spritestage.sheet.Box;

/** The meshes of the Lit view. */
public final class Diorama {
    public static final float FLAME_HEIGHT = 1.7f;

    private static final Vector3fc TREE = new Vector3f(-4.75f, 0.5f, -2.375f);
    private static final float CROWN_HEIGHT = 2.25f;
    private static final int LEAF_CARDS = 22;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** All that stays where it is, roughly from the front to the back. */
    public static final List<Mesh> FIXTURES = List.of(crown(), plants(), timber(), land(true), land(false));

    public static final Mesh LAMP = new Modeller()
            .box(new Vector3f(), 6, 3, 6, Texture.MASONRY)
            .box(new Vector3f(), 2, 23, 2, Texture.IRON)
            .box(new Vector3f(0, 23 / 16f, 0), 6, 1, 6, Texture.IRON)
            .box(new Vector3f(0, 30 / 16f, 0), 8, 1, 8, Texture.IRON)
            .box(new Vector3f(0, 31 / 16f, 0), 4, 2, 4, Texture.IRON)
            .glowing(1)
            .box(new Vector3f(0, 24 / 16f, 0), 6, 6, 6, Texture.GLASS)
            .solid(true);

    /** Level ground for a person's own picture, east to west and north to south in metres. */
    public static final Box FIELD = new Box(-16, -12, 32, 24);

    /** The same for a side view, which shows its front. */
    public static final Box LEDGE = new Box(-32, -2.5, 64, 3.25);

    public static final Mesh FIELD_SLAB = slab(FIELD, 1);
    public static final Mesh LEDGE_SLAB = slab(LEDGE, 32);

    private Diorama() {}

    private static Mesh slab(Box top, double thickness) {
        Modeller slab = new Modeller();
        slab.top(new Vector3f((float) top.x(), 0, (float) top.y()), top.width(), top.height(), Texture.MASONRY, 0, 0);
        Vector3f middle = new Vector3f((float) (top.x() + top.width() / 2), 0, (float) (top.y() + top.height() / 2));
        IntStream.range(0, 4)
                .forEach(side -> slab.side(middle, side, top.width(), top.height(), thickness, Texture.MASONRY, 0, 1));
        return slab.solid(false);
    }

    /** What rises above the lawn casts shadows. The lawn casts none, so it can never speckle itself. */
    private static Mesh land(boolean raised) {
        Modeller land = new Modeller();
        for (int row = 0; row < Island.ROWS; row++) {
            for (int column = 0; column < Island.COLUMNS; column++) {
                if (Island.ground(column, row) != Island.Ground.AIR && Island.height(column, row) > 0 == raised) {
                    square(land, column, row);
                }
            }
        }
        return land.solid(raised);
    }

    private static void square(Modeller land, int column, int row) {
        int texels = Scenery.TEXELS_PER_METRE;
        double height = Island.height(column, row);
        Vector3f corner = new Vector3f(column - Island.COLUMNS / 2f, (float) height, row - Island.ROWS / 2f);
        land.top(corner, 1, 1, Texture.PLAN, column * texels, row * texels);
        Texture wall = switch (Island.ground(column, row)) {
            case MASONRY -> Texture.MASONRY;
            case CRATE -> Texture.CRATE;
            default -> Texture.BANK;
        };
        double root = -1.5 - Math.floor(Noise.at(column, row, 30) * 4) / 4;
        int[][] neighbours = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        for (int side = 0; side < neighbours.length; side++) {
            double foot = Math.max(root, Island.height(column + neighbours[side][0], row + neighbours[side][1]));
            int u = Math.floorMod(column * neighbours[side][1] - row * neighbours[side][0], 5) * texels;
            Vector3f middle = corner.add(0.5f, 0, 0.5f, new Vector3f());
            // What is built stands on earth like the rest.
            double base = wall == Texture.BANK ? foot : Math.max(0, foot);
            if (base < height) {
                land.side(middle, side, 1, 1, height - base, wall, u, base < 0 ? 0.6 : 0.78);
            }
            if (foot < base) {
                land.side(new Vector3f(middle.x, 0, middle.z), side, 1, 1, -foot, Texture.BANK, u, 0.6);
            }
        }
    }

    private static Mesh timber() {
        Modeller timber = new Modeller();
        for (int post = 0; post < 4; post++) {
            timber.box(new Vector3f(-3.5f + post, 0, 4.25f), 3, 12, 3, Texture.PLANK);
        }
        timber.box(new Vector3f(-2, 0.25f, 4.25f), 56, 2, 1, Texture.PLANK)
                .box(new Vector3f(-2, 0.5f, 4.25f), 56, 2, 1, Texture.PLANK);
        timber.swaying(Diorama::bend).box(TREE, 12, 3, 12, Texture.BARK);
        for (int part = 0; part < 3; part++) {
            timber.box(new Vector3f(TREE).add(0, part * 0.75f, 0), 8, 12, 8, Texture.BARK);
        }
        return timber.solid(true);
    }

    /** Cards on a spiral round a sphere, the lower ones darker, as the inside of a crown is. */
    private static Mesh crown() {
        Modeller crown = new Modeller().swaying(Diorama::bend);
        Vector3f centre = new Vector3f(TREE).add(0, CROWN_HEIGHT, 0);
        for (int i = 0; i < LEAF_CARDS; i++) {
            double height = 1 - 2 * (i + 0.5) / LEAF_CARDS;
            double ring = 1.1 * Math.sqrt(1 - height * height);
            Vector3f at = new Vector3f((float) (Math.cos(i * GOLDEN_ANGLE) * ring), (float) (0.65 * height), (float)
                    (Math.sin(i * GOLDEN_ANGLE) * ring));
            crown.leaves(at.add(centre), Texture.LEAVES, centre, 0.9 + 0.14 * height, i % 2 == 0);
        }
        crown.swaying(point -> 0.2);
        for (Vector3f bush : List.of(
                new Vector3f(-1.25f, 1.4f, -4.25f),
                new Vector3f(4.4f, 0.4f, -4.5f),
                new Vector3f(-6.2f, 0.4f, 2.2f),
                new Vector3f(5.9f, 0.4f, 1.4f))) {
            crown.leaves(bush, Texture.BUSH, new Vector3f(bush).sub(0, 0.3f, 0), 1, bush.x > 0);
        }
        return crown.cards(true);
    }

    private static Mesh plants() {
        Modeller plants = new Modeller();
        int texels = Scenery.TEXELS_PER_METRE;
        for (int i = 0; i < 260; i++) {
            int x = (int) (Noise.at(i, 0, 31) * Island.COLUMNS * texels);
            int y = (int) (Noise.at(i, 1, 31) * Island.ROWS * texels);
            boolean bank = IntStream.range(0, 9)
                    .anyMatch(near -> Island.ground((x + near % 3 * 5 - 5) / texels, (y + near / 3 * 5 - 5) / texels)
                            == Island.Ground.WATER);
            boolean clear = IntStream.of(-4, 4)
                    .allMatch(by -> Island.ground(Math.floorDiv(x + by, texels), y / texels) == Island.Ground.LAWN);
            if (clear && Island.offPath(x, y) > 5 && (bank || Noise.patches(x, y, 20, 16, 32) > 0.42)) {
                Vector3f root = new Vector3f(
                        (float) x / texels - Island.COLUMNS / 2f,
                        (float) Island.height(x / texels, y / texels),
                        (float) y / texels - Island.ROWS / 2f);
                plants.plant(
                        root,
                        bank ? Texture.REED : i % 7 == 0 ? Texture.POPPY : i % 4 == 0 ? Texture.DAISY : Texture.TUFT);
            }
        }
        return plants.cards(false);
    }

    /** One weight for the trunk and the leaves, so that they bend together. */
    private static double bend(Vector3fc point) {
        return Math.pow(Math.max(0, point.y() - TREE.y()) / (CROWN_HEIGHT + 0.65), 2);
    }
}
