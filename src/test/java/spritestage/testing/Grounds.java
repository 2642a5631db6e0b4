package spritestage.testing;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.terrain.Material;
import spritestage.terrain.SeamlessTile;
import spritestage.terrain.TestMap;
import spritestage.terrain.TileRecipe;

/** Pictures of ground, and maps to paint with them. */
public final class Grounds {
    private Grounds() {}

    public static Path file(String name) {
        return Path.of("sample-sheets/terrain/" + name + ".png");
    }

    public static Pixels picture(String name) {
        return Png.read(file(name), Progress.NONE);
    }

    public static Material material(String name, int cell, int variants) {
        return Material.of(
                name,
                SeamlessTile.of(picture(name), new TileRecipe(cell, variants, null, null), Progress.NONE)
                        .variants());
    }

    /** Bricks of this width and half that height, with a pixel of mortar. */
    public static Pixels bricks(int side, int width) {
        int height = width / 2;
        return Pixels.paint(
                side,
                side,
                (x, y) -> y % height == 0 || (x + y / height % 2 * height) % width == 0
                        ? 0xff302820
                        : y % height == 1 ? 0xffd08060 : 0xffb05040);
    }

    /** Its border is bare. */
    public static TestMap map(int side, Random random) {
        return new TestMap(IntStream.range(0, side)
                .mapToObj(y -> IntStream.range(0, side)
                        .mapToObj(x ->
                                Math.min(x, y) > 0 && Math.max(x, y) < side - 1 && random.nextInt(3) > 0 ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList());
    }
}
