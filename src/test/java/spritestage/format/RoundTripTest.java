package spritestage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.app.export.Export;
import spritestage.format.options.ColourKey;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

/** Random documents, exported and read back, keep all that each format claims to hold. */
class RoundTripTest {
    @Property(seed = "7", tries = 90)
    void anExportPlaysAsItsDocumentDoes(@ForAll long seed, @ForAll("readable") String format) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            Sheet sheet = RandomEdits.document(root, 25, random).sheet();
            SheetWriter writer = Exporter.named(format).orElseThrow();
            Map<String, String> settings = new HashMap<>(Map.of(
                    "padding", Integer.toString(random.nextInt(3)), "extrude", Integer.toString(random.nextInt(2))));
            Stream.of("trim", "merge", "rotate", "powerOfTwo")
                    .forEach(key -> settings.put(key, Boolean.toString(random.nextBoolean())));
            settings.put(
                    "maxSize",
                    writer.has(Trait.PAGES) && !settings.get("trim").equals("false") && random.nextBoolean()
                            ? "16"
                            : "auto");
            List<Clip> clips = sheet.playableClips();
            net.jqwik.api.Assume.that(!clips.isEmpty());

            Export export = Exports.write(sheet, format, root.resolve("out"), settings);

            assertThat(Exports.write(sheet, format, root.resolve("out"), settings)
                            .files())
                    .usingRecursiveComparison()
                    .isEqualTo(export.files());
            List<Sheet> back = readBack(
                    format,
                    root.resolve("out"),
                    export,
                    clips.stream().map(Clip::name).toList());
            for (int i = 0; i < clips.size(); i++) {
                compare(sheet, clips.get(i), back.get(i), writer);
            }
            if (!format.equals("gif")) {
                assertThat(back.get(0).frames())
                        .extracting(frame -> frame.art().pixels())
                        .containsAll(sheet.frames().stream()
                                .map(frame -> frame.art().pixels())
                                .toList());
            }
        });
    }

    @net.jqwik.api.Provide
    net.jqwik.api.Arbitrary<String> readable() {
        return net.jqwik.api.Arbitraries.of(
                "aseprite", "spawnite", "pixi", "phaser", "libgdx", "grid", "frames", "gif", "tiled", "modes");
    }

    /** For each clip, a sheet with that clip alone, as the format itself has it. The file beside it only says where a clip is. */
    private static List<Sheet> readBack(String format, Path out, Export export, List<String> clipNames) {
        JsonNode beside = Files.exists(out.resolve("sheet.clips.json"))
                ? Json.read(out.resolve("sheet.clips.json")).node()
                : Json.object();
        ImportOptions plain = ImportOptions.DEFAULT.withKey(ColourKey.NONE).withClipsFile(false);
        Path data = out.resolve(Map.of("libgdx", "sheet.atlas", "tiled", "sheet.tsx", "modes", "sheet.yaml")
                .getOrDefault(format, "sheet.json"));
        List<Path> gifs = export.files().keySet().stream()
                .filter(file -> FileNames.extension(file).equals("gif"))
                .toList();
        return IntStream.range(0, clipNames.size())
                .mapToObj(i -> {
                    JsonNode clip = beside.at("/clips/" + i);
                    Sheet sheet = switch (format) {
                        case "gif" -> {
                            Sheet read = Fixtures.read(gifs.get(i), plain).sheet();
                            boolean loops = new String(export.files().get(gifs.get(i)), UTF_8).contains("NETSCAPE2.0");
                            yield read.withClip(
                                    read.clips().get(0).id(), all -> all.withLoop(LoopMode.LOOP, loops ? null : 1));
                        }
                        case "frames" -> Fixtures.read(out, plain).sheet();
                        case "grid" ->
                            Fixtures.read(
                                            out.resolve("sheet.png"),
                                            plain.withGrid(GridOptions.cells(
                                                    beside.at("/sprites/0/size/0")
                                                            .asInt(),
                                                    beside.at("/sprites/0/size/1")
                                                            .asInt())))
                                    .sheet();
                        default -> Fixtures.read(data, plain).sheet();
                    };
                    if (format.equals("grid") || format.equals("frames")) {
                        List<String> names =
                                sheet.frames().stream().map(Frame::name).toList();
                        return sheet.withClips(List.of(new Clip(
                                new ClipId(0),
                                "",
                                clip.findValues("sprite").stream()
                                        .map(sprite -> format.equals("grid")
                                                ? sprite.asInt()
                                                : names.indexOf(beside.at("/sprites/" + sprite + "/name")
                                                        .asText()))
                                        .map(position -> new Step(
                                                new StepId(0),
                                                sheet.frames().get(position).id(),
                                                1))
                                        .toList())));
                    }
                    return format.equals("gif")
                            ? sheet
                            : sheet.withClips(List.of(
                                    format.equals("libgdx")
                                            ? sheet.clipNamed(clip.path("name").asText())
                                                    .orElseThrow()
                                            : format.equals("tiled")
                                                    ? sheet.clipNamed(clipNames.get(i))
                                                            .orElseThrow()
                                                    : sheet.clips().get(i)));
                })
                .toList();
    }

    private static void compare(Sheet sheet, Clip clip, Sheet back, SheetWriter writer) {
        Clip copy = back.clips().get(0);
        boolean plays = writer.has(Trait.LOOP_MODES) || Set.of("pixi", "tiled").contains(writer.name());
        List<Step> wanted = plays ? Exports.played(clip) : clip.steps();
        List<Step> found = plays ? Exports.played(copy) : copy.steps();
        assertThat(found).hasSameSizeAs(wanted);
        if (writer.has(Trait.LOOP_MODES)) {
            assertThat(copy.passes() == null).isEqualTo(clip.passes() == null);
        }
        Set<Point> slips = new HashSet<>();
        for (int i = 0; i < wanted.size(); i++) {
            Pose pose = sheet.pose(wanted.get(i));
            Pose other = back.pose(found.get(i));
            boolean gif = writer.name().equals("gif");
            assertThat(other.pixels()).isEqualTo(pose.pixels());
            if (writer.has(Trait.TIMES)
                    && (!gif || clip.steps().stream().allMatch(step -> step.ms() / clip.speed() >= 30))) {
                assertThat((double) found.get(i).ms())
                        .isCloseTo(
                                Math.min(
                                        gif ? 655_350 : Step.MAX_MS,
                                        wanted.get(i).exactMs() / clip.speed()),
                                within(gif ? 11 : 1.5));
            }
            if (writer.has(Trait.MARKS)) {
                assertThat(found.get(i).marks()).isEqualTo(wanted.get(i).marks());
            }
            Point slip = corner(other, Box.of(other.frame().art().visible()))
                    .minus(corner(pose, Box.of(pose.frame().art().visible())));
            if (!pose.frame().art().isBlank() && (writer.has(Trait.PIVOTS) || !writer.has(Trait.PACKED))) {
                slips.add(slip);
            }
            if (writer.has(Trait.BOXES) && !pose.frame().art().isBlank()) {
                pose.frame()
                        .boxes()
                        .forEach((name, box) -> assertThat(
                                        corner(other, other.frame().boxes().get(name)))
                                .isEqualTo(corner(pose, box).plus(slip)));
            }
        }
        // Lining up moves a frame by up to half a pixel. With no pivots, the whole clip may lie anywhere.
        double allowed = writer.has(Trait.PLACES_BY_PIVOT) ? 0.002 : writer.has(Trait.PIVOTS) ? 0.5 : 1;
        Point base = writer.has(Trait.PIVOTS)
                ? Point.ZERO
                : slips.stream().findFirst().orElse(Point.ZERO);
        assertThat(slips)
                .allMatch(slip -> Math.abs(slip.x() - base.x()) <= allowed && Math.abs(slip.y() - base.y()) <= allowed);
    }

    private static Point corner(Pose pose, Box box) {
        return pose.place(new Point(box.x() + (pose.mirror() ? box.width() : 0), box.y()));
    }
}
