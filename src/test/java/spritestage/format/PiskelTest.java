package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.chunk;
import static spritestage.testing.EditorFixtures.dataUri;
import static spritestage.testing.EditorFixtures.piskel;
import static spritestage.testing.EditorFixtures.piskelLayer;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.strip;
import static spritestage.testing.EditorFixtures.times;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.pixels.Pixels;
import spritestage.sheet.Sheet;

class PiskelTest {
    @TempDir
    Path folder;

    @Test
    void framesTakeTheFilesRate() {
        Sheet sheet = readQuietly(piskel(folder));
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(times(sheet, "all")).containsExactly(125, 125);
        assertThat(times(readQuietly(edit(piskel(folder), "'fps':8", "'fps':0")), "all"))
                .containsExactly(100, 100);
    }

    @Test
    void aLayoutListsColumnsAndFramesMaySpanChunks() {
        Path file = piskel(
                folder,
                "'fps':8",
                piskelLayer(
                        "body",
                        1,
                        5,
                        chunk("[[4]]", picture(4)),
                        chunk("[[0,1],[2,3]]", grid(pictures(0, 2, 1, 3), 2, 0, 0))));
        assertThat(canvases(readQuietly(file))).isEqualTo(pictures(0, 1, 2, 3, 4));
    }

    @Test
    void anOldLayerIsOneStrip() {
        Path file = piskel(folder, "'fps':8", "{'name':'old','frameCount':2,'base64PNG':'" + dataUri(strip()) + "'}");
        assertThat(canvases(readQuietly(file))).isEqualTo(pictures(0, 1));
    }

    @Test
    void layersAreDrawnFromTheBottomWithTheirOpacityAndCanBeHidden() {
        Path file = piskel(
                folder,
                "'fps':8",
                piskelLayer("red", 1, 1, chunk("[[0]]", Pixels.paint(6, 8, (x, y) -> x == 0 ? 0xffff0000 : 0))),
                piskelLayer("blue", 0.2, 1, chunk("[[0]]", Pixels.paint(6, 8, (x, y) -> 0xff0000ff))));
        Pixels both = canvases(readQuietly(file)).get(0);
        assertThat(List.of(both.at(0, 0), both.at(1, 0))).containsExactly(0xffcc0033, 0x330000ff);

        Imported red = read(file, ImportOptions.DEFAULT.withLayers(Map.of("blue", false, "green", true)));
        assertThat(canvases(red.sheet()).get(0).at(0, 0)).isEqualTo(0xffff0000);
        assertThat(red.layers()).isEqualTo(Map.of("red", true, "blue", false));
        assertThat(messages(red.problems())).contains("no layer \"green\"");
    }

    @Test
    void aHiddenFrameIsKeptButNotPlayed() {
        Sheet sheet = readQuietly(edit(piskel(folder), "'fps'", "'hiddenFrames':[0],'fps'"));
        assertThat(sheet.frames()).hasSize(2);
        assertThat(played(sheet, "all")).containsExactly(1);
        assertThat(played(readQuietly(edit(piskel(folder), "'fps'", "'hiddenFrames':[''],'fps'")), "all"))
                .containsExactly(0, 1);
    }

    @Test
    void faultsNameTheLayer() {
        assertRefused(
                edit(piskel(folder), "'width':6", "'width':5"),
                "hero.piskel",
                "layer \"body\"",
                "is 12×8",
                "need 10×8");
        assertRefused(edit(piskel(folder), "[[0],[1]]", "[[0],[0]]"), "layer \"body\"", "no other cell");
        assertRefused(edit(piskel(folder), "[[0],[1]]", "[[0],[1"), "piskel.layers[0]", "a layer in JSON");
        assertRefused(edit(piskel(folder), "'modelVersion':2", "'modelVersion':1"), "Open it in Piskel");
    }

    @Test
    void limitsAreCheckedBeforeAnythingIsDrawn() {
        assertRefused(edit(piskel(folder), "'width':6", "'width':20000"), "16,384");
        assertRefused(piskel(folder, "'fps':8", piskelLayer("many", 1, 70_000)), "65,536");
        assertRefused(
                edit(piskel(folder, "'fps':8", piskelLayer("big", 1, 9000)), "'width':6", "'width':16000"),
                "536 million");
        String[] layers =
                Collections.nCopies(100, piskelLayer("thin", 1, 60_000)).toArray(String[]::new);
        assertRefused(piskel(folder, "'fps':8", layers), "its layers have more than the limit");
    }
}
