package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.tag;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.Imported;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

class AsepriteJsonTest {
    @TempDir
    Path folder;

    @Test
    void tagsKeepTheirDirectionAndRepeat() {
        Sheet sheet = read(aseprite(
                        folder,
                        pictures(0, 1, 2),
                        "{'name':'back','from':0,'to':2,'direction':'reverse'}",
                        "{'name':'sway','from':0,'to':2,'direction':'pingpong_reverse','repeat':'2'}",
                        "{'name':'swing','from':1,'to':2,'repeat':'1'}"))
                .sheet();
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1, 2));
        assertThat(played(sheet, "back")).containsExactly(2, 1, 0);
        assertThat(played(sheet, "sway")).containsExactly(2, 1, 0, 1, 2);
        assertThat(sheet.clipNamed("swing").orElseThrow().loop()).isEqualTo(LoopMode.ONCE);
    }

    @Test
    void repeatedKeysAreAllFramesAndRepeatedTagsGetASuffix() {
        Imported imported = named(List.of("a", "a", "a"), tag("fall", 0, 0), tag("fall", 1, 2));
        assertThat(played(imported.sheet(), "fall-2")).containsExactly(1, 2);
        assertThat(imported.problems())
                .singleElement()
                .extracting(Problem::place)
                .isEqualTo(new Problem.AtClip(imported.sheet().clips().get(1).id()));
    }

    @Test
    void userDataBecomesMarksAndSlicesBecomeBoxesAndPivots() {
        Sheet sheet = read(aseprite(folder, pictures(0, 1, 2, 3), List.of("a", "b", "c", "d"), """
                'layers':[{'cels':[{'frame':1,'data':' event:hit \n\nstep'},{'frame':2,'color':'#ffffffff'}]}],
                'slices':[{'name':'bare'},{'name':'feet','keys':[
                  {'frame':1,'bounds':{'x':1,'y':2,'w':3,'h':3},'pivot':{'x':1,'y':7}},
                  {'frame':3,'bounds':{'x':0,'y':0,'w':0,'h':0}}]}]"""))
                .sheet();
        assertThat(sheet.clips().get(0).steps())
                .extracting(Step::marks)
                .containsExactly(List.of(), List.of("hit", "step"), List.of(), List.of());
        assertThat(sheet.frames())
                .extracting(sheet::pivotOf)
                .containsExactly(new Point(3, 8), new Point(2, 9), new Point(2, 9), new Point(3, 8));
        assertThat(sheet.frames())
                .extracting(frame -> frame.boxes().get("feet"))
                .containsExactly(null, new Box(1, 2, 3, 3), new Box(1, 2, 3, 3), null);
    }

    @Test
    void innerPaddingIsLeftOut() {
        Path file = aseprite(folder, List.of(picture(0).crop(new Rect(-2, -2, 10, 12))));
        edit(file, "'duration'", "'trimmed':false,'spriteSourceSize':{'x':0,'y':0,'w':6,'h':8},'duration'");
        assertThat(canvases(read(file).sheet())).isEqualTo(pictures(0));
    }

    @Test
    void tagsFollowTheNumbersWhenEmptyFramesWereDropped() {
        Imported imported =
                named(List.of("a 0", "a 1", "a 4", "a 5"), tag("run", 0, 2), tag("void", 3, 3), tag("hit", 4, 5));
        assertThat(played(imported.sheet(), "run")).containsExactly(0, 1);
        assertThat(played(imported.sheet(), "hit")).containsExactly(2, 3);
        assertThat(messages(imported.problems())).contains("Empty frames", "\"void\"");
    }

    @Test
    void anOldAsepriteHadAlreadyShiftedThem() {
        Path file = aseprite(
                folder,
                pictures(0, 1, 2),
                List.of("a 0", "a 3", "a 4"),
                "'app':'http://www.aseprite.org/','version':'1.2.25-x64','frameTags':[" + tag("hit", 1, 2) + "]");
        assertThat(played(read(file).sheet(), "hit")).containsExactly(1, 2);
    }

    @Test
    void tagsFollowTheirNamesWhenSplit() {
        Sheet sheet = named(
                        List.of("a #run 0", "a #run 1", "a #run fast 0", "a #run fast 1"),
                        tag("run", 2, 3),
                        tag("run fast", 3, 4))
                .sheet();
        assertThat(played(sheet, "run")).containsExactly(0, 1);
        assertThat(played(sheet, "run fast")).containsExactly(2, 3);
    }

    @Test
    void splitLayersGiveAClipEach() {
        Sheet sheet = named(List.of("a (body) 0", "a (body) 1", "a (hat) 0", "a (hat) 1"), tag("nod", 1, 1))
                .sheet();
        assertThat(played(sheet, "nod")).containsExactly(1);
        assertThat(played(sheet, "nod (hat)")).containsExactly(3);
    }

    @Test
    void severalSpritesEachRestartTheirTags() {
        Sheet sheet = named(
                        List.of("bat 0", "bat 1", "rat 0", "rat 1", "rat 2"),
                        tag("fly", 0, 1),
                        tag("sit", 0, 0),
                        tag("run", 1, 2))
                .sheet();
        assertThat(played(sheet, "sit")).containsExactly(2);
        assertThat(played(sheet, "run")).containsExactly(3, 4);
    }

    @Test
    void namesThatShowNothingLeaveTagsAsPositions() {
        Imported titled = named(List.of("walk 0", "walk 1", "walk 2"), tag("idle", 0, 0), tag("walk", 1, 2));
        assertThat(played(titled.sheet(), "walk")).containsExactly(1, 2);
        assertThat(titled.problems()).isEmpty();
        Imported fromOne = named(List.of("a 1", "a 2", "a 3"), tag("run", 1, 2));
        assertThat(played(fromOne.sheet(), "run")).containsExactly(1, 2);
        assertThat(fromOne.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "'x':6|'x':9|hero 1",
                "'duration':100|'duration':0|hero 0",
                "'to':1|'to':7|run",
                "'to':1|'to':-1|run",
                "'size':{'w':12|'size':{'w':24|24×8"
            },
            delimiter = '|')
    void aFaultNamesItsPlaceAndCanBeRepaired(String from, String to, String place) {
        Path file = edit(aseprite(folder, pictures(0, 1), tag("run", 0, 1)), from, to);
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BrokenSheetException.class)
                .hasMessageContainingAll("sheet.json", place, "repair");
        Imported repaired = read(file, ImportOptions.DEFAULT.withRepair(true));
        assertThat(repaired.sheet().frames()).hasSize(2);
        assertThat(messages(repaired.problems())).contains("Repaired", place);
    }

    private Imported named(List<String> names, String... tags) {
        return read(aseprite(
                folder,
                pictures(IntStream.range(0, names.size()).toArray()),
                names,
                "'frameTags':[" + String.join(",", tags) + "]"));
    }
}
