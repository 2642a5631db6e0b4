package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import spritestage.app.export.Export;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;

/** The Tiled export, as far as it can be checked without Tiled. {@link TiledOutside} has Tiled draw it. */
class TiledExportTest {
    private final Sheet sheet = SeededSheet.of(3);

    @TempDir
    Path folder;

    @Test
    void eachClipComesBackWithItsPixelsPlacesTimesAndShapes() {
        Exports.write(sheet, "tiled", folder, Map.of());
        Sheet back = readTilesetAlone();

        for (Clip clip : sheet.clips()) {
            Playback playback = new Playback(clip);
            List<Step> wanted = Exports.played(clip);
            List<Step> found = back.clipNamed(clip.name()).orElseThrow().steps();
            assertThat(found).hasSameSizeAs(wanted);
            long end = 0;
            for (int i = 0; i < wanted.size(); i++) {
                Pose pose = sheet.pose(wanted.get(i));
                Pose copy = back.pose(found.get(i));
                end += found.get(i).ms();
                assertThat(end).isEqualTo(Math.round(playback.startOf(i + 1)));
                assertThat(found.get(i).marks()).isEqualTo(wanted.get(i).marks());
                assertThat(copy.pixels()).isEqualTo(pose.pixels());
                assertThat(copy.visibleBounds(1)).isEqualTo(pose.visibleBounds(1));
                assertThat(boxes(copy)).isEqualTo(boxes(pose));
                assertThat(copy.place(copy.frame().points().get("hand")))
                        .isEqualTo(pose.place(pose.frame().points().get("hand")));
                ShapeData hand = hand(pose);
                assertThat(hand(copy))
                        .isEqualTo(pose.mirror() ? new ShapeData(null, 180 - hand.angle(), hand.behind()) : hand);
            }
        }
    }

    @Test
    void theImageIsTheGridsUntilClipsShareAFirstFrame() {
        Sheet apart = sheet.withClips(sheet.clips().subList(1, 3));
        Map<String, String> settings = Map.of("columns", "4", "scale", "2");
        assertThat(Exports.write(apart, "tiled", folder.resolve("tiled"), settings)
                        .previews())
                .isEqualTo(Exports.write(apart, "grid", folder.resolve("grid"), settings)
                        .previews());

        Exports.write(sheet, "tiled", folder, Map.of());

        // The seven frames are followed by four for the steps that are mirrored, offset or without a box.
        assertThat(tilesByClip(folder.resolve("sheet.tsx"))).isEqualTo(Map.of("run", 0, "attack", 5, "bounce", 11));
        Frames tiles = readTilesetAlone().frames();
        assertThat(tiles.get(11).art()).isEqualTo(tiles.get(0).art());
        assertThat(tiles.get(11).boxes()).isNotEmpty().isEqualTo(tiles.get(0).boxes());
    }

    @Test
    void marksAreListedByTheFrameOfTheAnimation() {
        Exports.write(sheet, "tiled", folder, Map.of());

        assertThat(elements(folder.resolve("sheet.tsx"), "property")
                        .filter(property -> property.getAttribute("name").startsWith("marks"))
                        .map(property -> property.getAttribute("name") + "=" + property.getAttribute("value")))
                .containsExactly(
                        "marks.0=start",
                        "marks.2=step\ndust",
                        "marks.1=hit",
                        "marks.3=hit",
                        "marks.1=pass",
                        "marks.5=pass");
    }

    @Test
    void marksForAStepThatIsNotThereAreWarnedOf() {
        Exports.write(named(List.of("a")), "tiled", folder, Map.of());
        Path tileset = folder.resolve("sheet.tsx");
        assertThat(Fixtures.read(tileset).problems()).isEmpty();

        Imported edited = Fixtures.read(Fixtures.edit(tileset, "marks.0", "marks.1"));

        assertThat(edited.sheet().marks()).isEmpty();
        assertThat(Fixtures.messages(edited.problems())).contains("not kept: \"marks.1\"");
    }

    @Test
    void onlyWhatTiledCannotHoldIsReported() {
        assertThat(Exports.write(sheet, "tiled", folder, Map.of()).leftOut())
                .containsExactly("loop modes, intros, next clips (these are in sheet.clips.json)");

        Export plain = Exports.write(named(List.of("a")), "tiled", folder, Map.of());
        assertThat(plain.leftOut()).isEmpty();
        assertThat(plain.warnings()).isEmpty();
        assertThat(plain.files().keySet()).extracting(FileNames::name).containsExactly("sheet.png", "sheet.tsx");

        Sheet between =
                Sheet.EMPTY.withFrames(Frames.of(List.of(sheet.frames().get(0).withPivot(new Point(2.5, 8)))));
        assertThat(Exports.write(between, "tiled", folder, Map.of()).leftOut())
                .containsExactly("the pivot's fraction of a pixel");
    }

    @Test
    void aPivotBetweenPixelsDoesNotMoveTheOtherFrames() {
        Frame whole = sheet.frames().get(1);
        Sheet mixed =
                Sheet.EMPTY.withFrames(Frames.of(List.of(sheet.frames().get(0).withPivot(new Point(2.5, 8.5)), whole)));
        Exports.write(mixed, "tiled", folder, Map.of());

        Sheet back = Fixtures.read(folder.resolve("sheet.tsx")).sheet();

        assertThat(back.pose(back.frames().get(1)).visibleBounds(2))
                .isEqualTo(mixed.pose(whole).visibleBounds(2));
    }

    @Test
    void aStepShorterThanAMillisecondDoesNotStopTheAnimation() {
        Exports.write(sheet.withClips(List.of(sheet.clips().get(0).withSpeed(100))), "tiled", folder, Map.of());

        assertThat(elements(folder.resolve("sheet.tsx"), "frame").map(frame -> frame.getAttribute("duration")))
                .containsExactly("1", "1", "1", "1");
    }

    @Test
    void namesStayText() {
        String name = "\"/><x a='&amp;'> ]]> %s\t\u0085\u2028\uD83D\uDE00.";
        assertThat(Exports.write(named(List.of(name)), "tiled", folder, Map.of())
                        .warnings())
                .isEmpty();
        assertThat(names()).containsExactly(name, name, name, name);

        Exports.write(named(List.of("a\r\nb")), "tiled", folder, Map.of());
        assertThat(names()).containsExactly("a\r\nb", "a b", "a\r\nb", "a\r\nb");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0x1b, 0xd800, 0xffff})
    void aNameThatXmlCannotHoldIsChangedReportedAndKeptApart(int character) {
        Export export = Exports.write(named(List.of("a" + (char) character, "a_")), "tiled", folder, Map.of());

        assertThat(names()).containsExactly("a_-2", "a_-2", "a_-2", "a_-2", "a_", "a_", "a_", "a_");
        assertThat(Message.texts(export.warnings()))
                .zipSatisfy(
                        List.of("clip", "mark", "box", "point"),
                        (warning, kind) -> assertThat(warning).contains("every " + kind + " name", "to \"a_-2\""));
    }

    @Test
    void whatWouldBeWrittenTooOftenIsRefused() {
        Sheet one = named(List.of("x".repeat(60_000)));
        Sheet repeated = one.withClip(one.clips().get(0).id(), clip -> clip.withLoop(LoopMode.LOOP, Clip.MAX_PASSES));

        assertThatThrownBy(() -> Exports.write(repeated, "tiled", folder, Map.of()))
                .hasMessageContainingAll("tiled", "268 million characters");
    }

    /** The id of the tile that has each clip's name. */
    static Map<String, Integer> tilesByClip(Path tileset) {
        Map<String, Integer> tiles = new HashMap<>();
        elements(tileset, "property")
                .filter(property -> property.getAttribute("name").equals("name"))
                .forEach(property -> tiles.put(
                        // Tiled saves a value of several lines as the element's text.
                        property.getAttribute("value") + property.getTextContent(),
                        Integer.valueOf(((Element) property.getParentNode().getParentNode()).getAttribute("id"))));
        return tiles;
    }

    /** For each name, a clip, a mark, a box and a point. */
    private Sheet named(List<String> names) {
        Ids ids = sheet.ids();
        List<Frame> frames = names.stream()
                .map(name -> new Frame(ids.frame(), "frame", Art.of(Fixtures.picture(0)))
                        .withBoxes(Map.of(name, new Box(1, 1, 2, 2)))
                        .withPoints(Map.of(name, Point.ZERO)))
                .toList();
        List<Clip> clips = IntStream.range(0, names.size())
                .mapToObj(i -> new Clip(
                        ids.clip(),
                        names.get(i),
                        List.of(new Step(ids.step(), frames.get(i).id(), 50).withMarks(List.of(names.get(i))))))
                .toList();
        return Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(clips, ids);
    }

    /** The values of the properties and the names of the shapes, in the order of the file. */
    private List<String> names() {
        return elements(folder.resolve("sheet.tsx"), "*")
                .filter(element -> Set.of("property", "object").contains(element.getTagName()))
                .map(element -> element.getAttribute(element.hasAttribute("value") ? "value" : "name"))
                .toList();
    }

    private Sheet readTilesetAlone() {
        assertThat(folder.resolve("sheet.clips.json").toFile().delete()).isTrue();
        return Fixtures.read(folder.resolve("sheet.tsx")).sheet();
    }

    private static List<Rect> boxes(Pose pose) {
        return pose.frame().boxes().values().stream()
                .map(box -> pose.place(box, 1))
                .toList();
    }

    private static ShapeData hand(Pose pose) {
        return pose.frame().shapeData().getOrDefault(Shape.point("hand"), ShapeData.NONE);
    }

    private static Stream<Element> elements(Path file, String tag) {
        try {
            NodeList found = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getElementsByTagName(tag);
            return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError(e);
        }
    }
}
