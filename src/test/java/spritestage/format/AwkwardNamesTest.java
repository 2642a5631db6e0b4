package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.format.read.EngineData;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;

/** An export can be read back, and each name that its format holds comes back the same or is named in a warning. */
class AwkwardNamesTest {
    private static final List<String> PIECES = List.of(
            "",
            " ",
            "\t",
            "\n",
            "\r\n",
            "\u2028",
            "\u0085",
            "\uFEFF",
            ":",
            "\"",
            "\\",
            "/",
            "..",
            "{",
            "#",
            "event:",
            "event: a",
            "a",
            "A",
            "7",
            "_2",
            ".png",
            "\uD83D\uDE00",
            "e\u0301",
            "\u00E9",
            "__proto__",
            "con",
            "GIF89a",
            "abcd\u094D",
            "x".repeat(60_000));

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aseprite",
                "spawnite",
                "pixi",
                "phaser",
                "libgdx",
                "frames",
                "gif",
                "grid",
                "tiled",
                "godot-scene",
                "love"
            })
    void aNameComesBackOrIsWarnedOf(String format) {
        Random random = new Random(11);
        List<String> names = new ArrayList<>(PIECES);
        IntStream.range(0, 40)
                .forEach(i -> names.add(
                        random.ints(3, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining())));
        for (int i = 0; i < names.size(); i++) {
            check(format, names.get(i), root.resolve(Integer.toString(i)));
        }
    }

    @Test
    void changedMarksStayApartFromTheOthers() {
        Exports.write(sheet("a", List.of("a b", "a\nb", " a b")), "aseprite", root, Map.of());

        assertThat(Fixtures.read(root.resolve("sheet.json")).sheet().marks()).containsExactly("a b", "a b-3", "a b-2");
    }

    private static void check(String format, String name, Path out) {
        Sheet sheet = sheet(name, List.of(name));
        SheetWriter writer = Exporter.named(format).orElseThrow();
        ExportJob.Result made = ExportJob.run(
                writer,
                new ExportJob.Request(
                        sheet,
                        name,
                        SettingValues.stored(writer.has(Trait.PAGES) ? Map.of("maxSize", "8") : Map.of()),
                        16,
                        EngineData.NONE,
                        ExportJob.Naming.ALONE),
                Progress.NONE);
        made.files().forEach((file, bytes) -> Fixtures.write(out.resolve(file), bytes));
        String ending = Map.of(
                        "libgdx",
                        ".atlas",
                        "gif",
                        ".gif",
                        "grid",
                        ".png",
                        "frames",
                        ".png",
                        "tiled",
                        ".tsx",
                        "godot-scene",
                        ".tscn",
                        "love",
                        ".clips.json")
                .getOrDefault(format, ".json");
        List<String> files = made.files().keySet().stream()
                .filter(file -> file.endsWith(ending))
                .toList();

        Sheet back = Fixtures.read(format.equals("frames") ? out : out.resolve(files.get(0)))
                .sheet();

        Outcome outcome = new Outcome(format, Message.texts(made.warnings()));
        List<String> frames = back.frames().stream().map(Frame::name).toList();
        if (writer.has(Trait.PACKED)) {
            outcome.expect("file", name, files.contains(name + ending));
            sheet.clips()
                    .forEach(clip -> outcome.expect(
                            "clip", clip.name(), back.clipNamed(clip.name()).isPresent()));
        }
        if (writer.has(Trait.MARKS)) {
            assertThat(back.marks()).hasSize(1);
            outcome.expect("mark", name, back.marks().contains(name));
        }
        if (writer.has(Trait.BOXES)) {
            outcome.expect("box", name, back.frames().get(0).boxes().containsKey(name));
        }
        String file = NumberedName.withoutExtension(name) + ".png";
        switch (format) {
            case "pixi", "phaser", "libgdx", "godot-scene", "love" ->
                outcome.expect("frame", name, frames.contains(name));
            case "frames" -> outcome.expect("frame", file, frames.contains(file));
            case "gif" ->
                outcome.expect("clip", "", files.contains(name + "-" + name + ending) || outcome.changes("file"));
            case "grid" -> outcome.expect("file", name, files.contains(name + ending));
            case "tiled" ->
                sheet.clips()
                        .forEach(clip -> outcome.expect(
                                "clip", clip.name(), back.clipNamed(clip.name()).isPresent()));
            default -> assertThat(frames).containsExactly("0", "1", "2");
        }
    }

    private record Outcome(String format, List<String> warnings) {
        boolean changes(String kind) {
            return warnings.stream().anyMatch(warning -> warning.contains("every " + kind + " name"));
        }

        void expect(String kind, String name, boolean cameBack) {
            assertThat(cameBack
                            || warnings.stream()
                                    .anyMatch(warning -> warning.contains("every " + kind + " name")
                                            && (name.isEmpty() || warning.contains(Text.quote(name) + " to "))))
                    .as("%s: the %s %s, with %s", format, kind, Text.quote(name), warnings)
                    .isTrue();
        }
    }

    /** The name is that of a clip, a box and a frame in no clip. Another clip and frame differ from it only in case. */
    private static Sheet sheet(String name, List<String> marks) {
        Ids ids = new Ids(1);
        String upper = name.toUpperCase(Locale.ROOT);
        String twin = upper.equals(name) ? "other" : upper;
        List<Frame> frames = List.of(
                new Frame(ids.frame(), "first", Art.of(Fixtures.picture(0)))
                        .withBoxes(Map.of(name, new Box(1, 1, 2, 2))),
                new Frame(ids.frame(), twin, Art.of(Fixtures.picture(1))),
                new Frame(ids.frame(), name, Art.of(Fixtures.picture(2))));
        return Sheet.EMPTY
                .withFrames(Frames.of(frames))
                .withClips(
                        List.of(
                                new Clip(
                                        ids.clip(),
                                        name,
                                        List.of(new Step(
                                                        ids.step(),
                                                        frames.get(0).id(),
                                                        50)
                                                .withMarks(marks))),
                                new Clip(
                                        ids.clip(),
                                        twin,
                                        List.of(new Step(
                                                ids.step(), frames.get(1).id(), 50)))),
                        ids);
    }
}
