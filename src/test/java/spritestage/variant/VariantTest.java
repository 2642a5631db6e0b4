package spritestage.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.PictureSwaps;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;

class VariantTest {
    @TempDir
    Path folder;

    @Test
    void aSwapKeepsAlphaAndTheHueTurnsOnlyTheRest() {
        Variant variant =
                new Variant("v", new ColourSwaps(Map.of(0xff0000ff, 0xff123456, 0xff000000, 0xffffffff)), 120);
        Art art = Art.of(Pixels.adopt(5, 1, new int[] {0x800000ff, 0, 0xffff0000, 0xff808080, 0xff000000}));

        assertThat(variant.applyTo(art).canvas())
                .isEqualTo(Pixels.adopt(5, 1, new int[] {0x80123456, 0, 0xff00ff00, 0xff808080, 0xffffffff}));
    }

    @Property(seed = "19", tries = 500)
    void threeThirdsOfATurnComeBackAndARampKeepsItsOrder(@ForAll int colour, @ForAll int target) {
        Variant third = new Variant("v", ColourSwaps.NONE, 120);
        assertThat(third.of(third.of(third.of(colour)))).isEqualTo(colour);

        List<Integer> shades = List.of(0xff203060, 0xff3f6fd0, 0xff90c0f0);
        Map<Integer, Integer> swaps =
                new Ramp(shades).movedTo(0xff3f6fd0, target | 0xff000000).colours();
        assertThat(swaps).containsEntry(0xff3f6fd0, target | 0xff000000);
        assertThat(shades.stream()
                        .map(shade -> Hsl.of(swaps.get(shade)).lightness())
                        .toList())
                .isSortedAccordingTo((one, other) -> Math.abs(one - other) < 0.005 ? 0 : Double.compare(one, other));
    }

    @Test
    void rampsAreTheColoursThatTouchAndAreAlike() {
        int[] row = {0xff203060, 0xff3f6fd0, 0xff80a8e8, 0xff802020, 0xffd04030, 0xff202020, 0xffe0e0e0, 0xffffffff};
        Sheet sheet = Sheet.EMPTY.withFrames(Frames.of(
                List.of(new Frame(new FrameId(1), "f", Art.of(Pixels.adopt(8, 1, row.clone()))))));

        assertThat(Ramps.of(sheet).ramps())
                .extracting(Ramp::colours)
                .containsExactlyInAnyOrder(
                        List.of(row[0], row[1], row[2]),
                        List.of(row[3], row[4]),
                        List.of(row[5]),
                        List.of(row[6], row[7]));
    }

    @Test
    void eachColourOfRealArtIsInOneRampOnce() {
        Sheet hero = Fixtures.open(Fixtures.HERO).sheet();
        assertThat(Ramps.of(hero).ramps().stream().flatMap(ramp -> ramp.colours().stream()))
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(2 * Ramps.of(hero).ramps().size());
    }

    @Test
    void swapsAreTakenFromARecolouredCopyOrAStripAndNotFromAnotherDrawing() {
        Document hero = Fixtures.open(Fixtures.HERO);
        Pixels page = Png.read(Fixtures.HERO.resolveSibling("hero.png"), Progress.NONE);
        Variant turned = new Variant("v", ColourSwaps.NONE, 77);
        SwapSearch found = PictureSwaps.read(
                hero, Fixtures.write(folder.resolve("copy.png"), page.mapped(turned::of)), Progress.NONE);
        assertThat(found.explained()).isEqualTo(1);
        assertThat(Fixtures.canvases(new Variant("v", found.swaps(), 0).applyTo(hero.sheet())))
                .isEqualTo(Fixtures.canvases(turned.applyTo(hero.sheet())));

        Path strip = Fixtures.write(
                folder.resolve("strip.png"),
                Pixels.adopt(2, 2, new int[] {0xff000001, 0xff000002, 0xff000003, 0xff000002})
                        .enlarged(8));
        assertThat(PictureSwaps.read(hero, strip, Progress.NONE).swaps().colours())
                .isEqualTo(Map.of(0xff000001, 0xff000003));
        Path other = Fixtures.write(folder.resolve("other.png"), page.mirrored());
        assertThatThrownBy(() -> PictureSwaps.read(hero, other, Progress.NONE))
                .hasMessageContaining("not this art in other colours");
    }

    @Test
    void anyVariantOrAllAreExportedAndTheArtIsUntouched() {
        Path art = Games.grid(folder.resolve("ninja.png"), 0);
        String old = Argb.hex(Fixtures.picture(0).at(3, 4));
        Path project = Games.edit(
                Games.project(art),
                "{'edit':'add-variant','name':'red','colours':{'" + old + "':'#d9433f'}}",
                "{'edit':'add-variant','name':'stale','colours':{'#010203':'#d9433f'}}");
        Map<String, String> before = Games.contents(folder);

        Invocation.of("export", project, "--format", "aseprite", "--out", folder.resolve("one"), "--variant", "red")
                .succeeded();
        assertThat(Fixtures.canvases(Fixtures.open(folder.resolve("one/ninja-red.json"))
                                .sheet())
                        .get(0))
                .isEqualTo(Fixtures.picture(0).mapped(colour -> Argb.hex(colour).equals(old) ? 0xffd9433f : colour));
        assertThat(Invocation.of(
                                "export",
                                project,
                                "--format",
                                "phaser",
                                "--out",
                                folder.resolve("all"),
                                "--variant",
                                "all")
                        .succeeded()
                        .err())
                .contains("\"stale\" swaps \"#010203\"");
        assertThat(Games.contents(folder.resolve("all"))).containsKeys("ninja.png", "ninja-red.png", "ninja-stale.png");
        assertThat(BoundedFiles.text(folder.resolve("all/ninja-red.json"))).contains("ninja-red/walk");
        Invocation.of("export", project, "--format", "gif", "--out", folder.resolve("none"), "--variant", "blue")
                .failed(1, "no colour variant \"blue\"", "\"red\"");
        assertThat(Games.contents(folder)).containsAllEntriesOf(before);
    }

    @Test
    void aProjectRunsEachExportThatItHasSaved() {
        Path project = Games.project(Games.grid(folder.resolve("ninja.png"), 0));
        Invocation.of("export", project).failed(2, "has no saved export");
        Games.edit(
                project,
                "{'edit':'add-variant','name':'red','hue':90}",
                "{'edit':'set-export','settings':{'format':'pixi','folder':'game'}}",
                "{'edit':'add-export','settings':{'format':'gif','folder':'site','variant':'red'}}",
                "{'edit':'rename-variant','name':'red','to':'green'}");

        Invocation.of("export", project).succeeded();
        assertThat(Games.contents(folder)).containsKeys("game/ninja.json", "site/ninja-green-walk.gif");
        Games.edit(project, "{'edit':'add-export','settings':{'format':'phaser','folder':'game'}}");
        Invocation.of("export", project).failed(1, "two of the project's exports");
    }
}
