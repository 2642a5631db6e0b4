package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;
import spritestage.testing.Invocation;

class TerrainCommandTest {
    @TempDir
    Path folder;

    @Test
    void twoPicturesBecomeASetForTiledOrGodot() {
        Path grass = tile("grass", 16, 3);
        Path dirt = tile("dirt", 16, 1);

        Invocation tiled = set(grass, dirt, "--format", "tiled", "--decal", Grounds.file("flower"))
                .succeeded();
        set(grass, dirt, "--format", "godot", "--kind", "corner", "--stem", "a \"b\"")
                .succeeded();

        assertThat(Png.bounds(grass)).isEqualTo(new Rect(0, 0, 48, 16));
        assertThat(tiled.err()).isEmpty();
        assertThat(tiled.out().lines())
                .containsExactly(
                        folder.resolve("out/grass-on-dirt.tsx").toString(),
                        folder.resolve("out/grass-on-dirt.png").toString());
        assertThat(Png.bounds(folder.resolve("out/grass-on-dirt.png"))).isEqualTo(new Rect(0, 0, 8 * 16, 7 * 16));
        assertThat(BoundedFiles.text(folder.resolve("out/grass-on-dirt.tsx"))
                        .lines()
                        .filter(line -> line.contains("wangid"))
                        .map(line -> line.replaceFirst(".*wangid", "")))
                .hasSize(47 + 2 + 2)
                .map(String::strip)
                .contains("=\"2,2,2,2,2,2,2,2\"/>", "=\"1,2,1,2,2,2,2,2\"/>");
        assertThat(folder.resolve("out").resolve(FileNames.safe("a \"b\"") + ".tres"))
                .content()
                .contains("terrain_set_0/mode = 1", "terrain_0/name = \"grass\"");
    }

    @Test
    void tilesThatDoNotSuitAreRefusedOrWarnedOf() {
        Path grass = tile("grass", 16, 1);
        Path ramp =
                Fixtures.write(folder.resolve("ramp.png"), Pixels.paint(16, 16, (x, y) -> Argb.of(0xff, 15 * x, 0, 0)));

        set(grass, tile("dirt", 32, 1), "--format", "tiled").failed(1, "dirt.png", "32 pixels", "same --cell");
        set(Fixtures.write(folder.resolve("odd.png"), Fixtures.picture(1)), grass, "--format", "tiled")
                .failed(1, "odd.png", "a tile is a square");
        set(grass, grass, "--format", "unity").failed(2, "tiled, godot");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(set(ramp, grass, "--format", "tiled").succeeded().err()).contains("ramp.png", "terrain tile");
    }

    @Test
    void anotherPictureIsNotReplacedAndAnotherSetIsNotOutdatedInSilence() {
        Path grass = tile("grass", 16, 1);
        Fixtures.write(folder.resolve("out/mine.png"), Fixtures.picture(1));

        set(grass, grass, "--format", "tiled", "--stem", "mine").failed(1, "mine.png", "--force");
        set(grass, grass, "--format", "tiled", "--stem", "mine", "--force").succeeded();

        assertThat(set(grass, grass, "--format", "godot", "--stem", "mine")
                        .succeeded()
                        .err())
                .isEmpty();
        assertThat(set(grass, grass, "--format", "godot", "--stem", "mine", "--kind", "corner")
                        .succeeded()
                        .err())
                .contains("mine.tsx", "no longer match");
    }

    @Test
    void noInputIsReplaced() {
        Path grass = tile("grass", 16, 1);

        Invocation.of("terrain", "tile", grass, "--cell", 8, "--out", grass).failed(1, "is an input");
        Invocation.of("terrain", "set", grass, grass, "--format", "godot", "--stem", "grass", "--out", folder)
                .failed(1, "is an input");
        Invocation.of("terrain", "tile", grass, "--cell", 4, "--out", folder.resolve("x.png"))
                .failed(2, "from 8 to 256");
        assertThat(BoundedFiles.list(folder)).containsExactly(grass);
    }

    private Path tile(String name, int cell, int variants) {
        Path out = folder.resolve(name + ".png");
        Invocation.of("terrain", "tile", Grounds.file(name), "--cell", cell, "--variants", variants, "--out", out)
                .succeeded();
        return out;
    }

    private Invocation set(Object... arguments) {
        return Invocation.of(
                Stream.concat(Stream.of("terrain", "set", "--out", folder.resolve("out")), Stream.of(arguments))
                        .toArray());
    }
}
