package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Every option and every piece of a source's data is used, or is named. */
class NothingIgnoredTest {
    private static final ImportOptions CUT =
            ImportOptions.DEFAULT.withGrid(GridOptions.cells(Fixtures.WIDTH, Fixtures.HEIGHT));

    @TempDir
    Path folder;

    @Test
    void aCellSizeCutsAnAsepriteFileOfOneFrame() {
        Path file = write(
                folder.resolve("a.aseprite"),
                new AseFile(2 * Fixtures.WIDTH, Fixtures.HEIGHT, 32)
                        .layer("art", AseFile.IMAGE, 0)
                        .cel(0, 0, 0, grid(pictures(0, 1), 2, 0, 0))
                        .bytes());
        Imported cut = read(file, CUT);
        assertThat(canvases(cut.sheet())).isEqualTo(pictures(0, 1));
        assertThat(cut.problems()).isEmpty();
    }

    @Test
    void optionsThatCannotApplyAreNamedAndNotKept() {
        Imported read = read(
                Fixtures.aseprite(folder, pictures(0, 1)), CUT.withDuration(40).withLayers(Map.of("hat", true)));
        assertThat(messages(read.problems())).contains("grid were not used", "40 ms was not used", "\"hat\"");
        assertThat(read.options()).isEqualTo(ImportOptions.DEFAULT);
        assertThat(messages(read(Fixtures.gif(folder), CUT).problems())).contains("grid were not used");
        Path image = write(folder.resolve("cells.png"), grid(pictures(0, 1), 2, 0, 0));
        assertThat(messages(
                        read(image, CUT.withGrid(CUT.grid().withCharacter(2))).problems()))
                .contains("Character 2 was not chosen");
        assertThat(messages(read(
                                image,
                                CUT.withGrid(GridOptions.DEFAULT.withCut(new GridOptions.Islands(), Gap.of(2), null)))
                        .problems()))
                .contains("Islands have no margin");
    }

    @Test
    void aColourKeyAppliesToAnyFormat() {
        int colour = picture(0).at(2, 3);
        Path file = Fixtures.aseprite(folder, pictures(0));
        assertThat(canvases(read(file, ImportOptions.DEFAULT.withKey(ColourKey.of(colour)))
                        .sheet()))
                .containsExactly(picture(0).keyed(colour))
                .doesNotContain(picture(0));
    }

    @Test
    void aScaleGoesToTheExportsThatHoldItAndIsNamedByTheRest() {
        write(folder.resolve("s.png"), picture(0));
        Path file = write(
                folder.resolve("s.json"),
                "{'frames':{'a':{'frame':{'x':0,'y':0,'w':6,'h':8}}},'meta':{'image':'s.png','scale':'0.5'}}");
        for (String format : List.of("pixi", "phaser", "aseprite")) {
            export(file, format);
            assertThat(read(folder.resolve(format + "/s.json")).engineData().scale())
                    .isEqualTo(0.5);
        }
        assertThat(export(file, "godot").err()).contains("scale of 0.5");
    }

    @Test
    void libGdxRegionsKeepTheirNamesAndWhatIsLostIsNamed() {
        write(folder.resolve("s.png"), picture(0));
        Path file = write(
                folder.resolve("s.atlas"),
                "s.png\nsize:6,8\nfont24\nbounds:0,0,3,4\nfont32\nbounds:3,0,3,4\nlogo\nbounds:0,4,3,4\nsplit:1,1,1,1\nrun\nindex:1\nbounds:3,4,3,4\n");
        assertThat(export(file, "libgdx").err()).contains("\"split\"", "indices of \"run\"");
        assertThat(BoundedFiles.text(folder.resolve("libgdx/s.atlas")))
                .contains("\nfont24\nbounds", "\nfont32\nbounds", "\nlogo\nbounds", "\nfont\nindex:1\n");
    }

    @Test
    void asepriteDataThatNoExportHoldsIsNamed() {
        byte[] bytes = new AseFile(2, 2, 32)
                .layer("art", AseFile.IMAGE, 0)
                .userData("damage=3")
                .dot(0, 0xffff0000, 0)
                .bytes();
        bytes[34] = 2;
        bytes[35] = 1;
        assertThat(export(write(folder.resolve("s.aseprite"), bytes), "pixi").err())
                .contains("ratio 2:1", "user data other than");
    }

    private Invocation export(Path file, String format) {
        return Invocation.of("export", file, "--format", format, "--out", folder.resolve(format))
                .succeeded();
    }
}
