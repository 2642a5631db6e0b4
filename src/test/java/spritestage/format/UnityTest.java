package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.unity;
import static spritestage.testing.EditorFixtures.warnings;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.pixels.Pixels;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

class UnityTest {
    @TempDir
    Path folder;

    @Test
    void slicesAndPivotsAreMeasuredFromTheBottom() {
        Sheet sheet = readQuietly(unity(folder));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(sheet.frames()).extracting(Frame::pivot).containsExactly(new Point(1.5, 7), new Point(6, 0));
        assertThat(played(sheet, "run")).containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"0,3,4", "1,0,0", "2,3,0", "3,6,0", "4,0,4", "5,6,4", "6,0,8", "7,3,8", "8,6,8"})
    void anAlignmentOverridesTheStoredPivot(int alignment, double x, double y) {
        Sheet sheet = readQuietly(edit(unity(folder), "alignment: 9", "alignment: " + alignment));
        assertThat(sheet.frames().get(0).pivot()).isEqualTo(new Point(x, y));
    }

    @Test
    void aDocumentMarkerAndALongValueChangeNothing() {
        Path meta = edit(unity(folder), "fileFormatVersion", "---\nfileFormatVersion");
        assertThat(canvases(readQuietly(edit(meta, "indices:", "indices: " + "0".repeat(4_000_000)))))
                .isEqualTo(pictures(0, 1));
    }

    @Test
    void aNameThatLooksLikeANumberStaysText() {
        assertThat(readQuietly(edit(unity(folder), "run_0", "007"))
                        .frames()
                        .get(0)
                        .name())
                .isEqualTo("007");
    }

    @Test
    void anOutlineMasksItsSliceAndMayHaveAHole() {
        String topHalf = "[{x: -3, y: 4}, {x: 3, y: 4}, {x: 3, y: 0}, {x: -3, y: 0}]";
        String hole = "[{x: 0, y: 0}, {x: 1, y: 0}, {x: 1, y: 1}, {x: 0, y: 1}]";
        Sheet sheet = readQuietly(edit(unity(folder), "outline: []", "outline: [" + topHalf + ", " + hole + "]"));
        Pixels whole = picture(0);
        assertThat(canvases(sheet).get(0))
                .isEqualTo(Pixels.paint(6, 8, (x, y) -> y >= 4 || (x == 3 && y == 3) ? 0 : whole.at(x, y)));
    }

    @Test
    void whatASheetCannotHoldIsNamed() {
        Path meta = edit(unity(folder), "z: 0", "z: 2");
        edit(meta, "physicsShape: []", "physicsShape: [[{x: 0, y: 0}]]");
        edit(meta, "secondaryTextures: []", "secondaryTextures: [{name: _NormalMap}]");
        assertThat(warnings(meta))
                .hasSize(3)
                .zipSatisfy(
                        List.of("nine-slice borders of \"run_0\"", "physics shape of \"run_0\"", "\"_NormalMap\""),
                        (warning, part) -> assertThat(warning).contains(part));
    }

    @Test
    void aSingleSpriteLeavesItsImageToTheGrid() {
        Path image = folder.resolve("hero.png");
        assertRefused(
                edit(unity(folder), "spriteMode: 2", "spriteMode: 1"), "no sprite slices", "Open the image itself");
        assertThat(read(image).format()).isEqualTo("grid");

        edit(unity(folder), "    - name: run_1\n", "    other:\n");
        assertThat(read(image).format()).isEqualTo("grid");
        assertThat(messages(read(image).problems())).doesNotContain("meta");
    }

    @Test
    void faultsNameTheirPlace() {
        assertRefused(edit(unity(folder), "width: 6", "width: wide"), "hero.png.meta", "sprite \"run_0\".rect.width");
        assertRefused(edit(unity(folder), "y: 8", "y: 9"), "\"run_0\"", "leaves hero.png");
        assertRefused(edit(unity(folder), "  spriteSheet:", "\tspriteSheet:"), "line 5", "the YAML is broken");
        assertRefused(edit(unity(folder), "outline: []", "outline: *other"), "line 18", "alias");
    }

    @Test
    void limitsHold() {
        assertRefused(edit(unity(folder), "outline: []", "outline: " + "[".repeat(100) + "]".repeat(100)), "64 levels");
        assertRefused(
                edit(unity(folder), "    - name: run_1", "    - 0\n".repeat(65_536) + "    - name: run_1"), "65,536");
    }
}
