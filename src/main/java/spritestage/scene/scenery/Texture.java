package spritestage.scene.scenery;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import spritestage.pixels.Pixels;
import spritestage.scene.SpriteSet;

/** The images that the diorama's meshes are covered with. */
enum Texture {
    PLAN(Island::plan),
    BANK(() -> Pixels.paint(80, 80, Scenery::bank)),
    MASONRY(() -> Pixels.paint(80, 80, Scenery::masonry)),
    CRATE(() -> Pixels.paint(80, 80, (x, y) -> Scenery.crate(x % 16, y % 16))),
    BARK(() -> Pixels.paint(16, 48, Scenery::bark)),
    PLANK(() -> Pixels.paint(64, 16, (x, y) -> Ramp.WOOD.at(2.4 + Noise.at((x + y * 5) / 7, y, 1) * 1.1))),
    IRON(() -> Pixels.paint(16, 32, (x, y) -> Ramp.IRON.at(2 + Noise.at(x, y / 3, 2) * 0.8))),
    GLASS(() -> Pixels.paint(
            6,
            6,
            (x, y) -> x == 0 || x == 5 ? Ramp.IRON.at(1) : y > 0 && y < 5 && x > 1 && x < 4 ? 0xfffff6cf : 0xffffc45e)),
    LEAVES(() -> Scenery.foliage(30, 20)),
    BUSH(() -> Scenery.foliage(22, 24)),
    TUFT(() -> Pixels.paint(
            7, 5, (x, y) -> x % 2 == 0 && y >= Math.abs(x - 3) - 1 + x / 6 ? Ramp.GRASS.at(4.4 - y * 0.7) : 0)),
    DAISY(() -> flower(0)),
    POPPY(() -> flower(2)),
    REED(() -> Pixels.paint(
            5,
            13,
            (x, y) -> x % 2 == 1 || y < x * 7 % 5
                    ? 0
                    : y < x * 7 % 5 + 3 ? Ramp.WOOD.at(1) : Ramp.GRASS.at(3.6 - y * 0.2)));

    static final SpriteSet ALL = new SpriteSet(
            Arrays.stream(values()).map(texture -> texture.painter.get()).toList(), false);

    @SuppressWarnings("ImmutableEnumChecker") // Each painter is a pure function.
    private final Supplier<Pixels> painter;

    Texture(Supplier<Pixels> painter) {
        this.painter = painter;
    }

    int index() {
        return List.of(values()).indexOf(this);
    }

    Pixels image() {
        return ALL.images().get(index());
    }

    private static Pixels flower(int colour) {
        return Pixels.paint(3, 6, (x, y) -> {
            int fromHeart = Math.abs(x - 1) + Math.abs(y - 1);
            return fromHeart < 2
                    ? Scenery.petal(fromHeart == 0 ? 1 : colour)
                    : x == 1 || (x == 2 && y == 4) ? Ramp.GRASS.at(1) : 0;
        });
    }
}
