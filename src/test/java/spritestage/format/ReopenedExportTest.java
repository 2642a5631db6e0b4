package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.export.Export;
import spritestage.document.Document;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

/** Random documents, exported in every format, open again with all that a game was told. */
class ReopenedExportTest {
    @Property(seed = "18", tries = 100)
    void anExportOpensWhole(@ForAll long seed, @ForAll("formats") String format) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            // A rate of its own gives even the plainest atlas a clips file.
            Sheet sheet = RandomEdits.document(root, 40, random).sheet().withTickRate(24 + random.nextInt(30));
            Assume.that(!sheet.playableClips().isEmpty());
            Map<String, String> settings = new HashMap<>();
            Stream.of("trim", "merge", "rotate", "lineUp", "unused")
                    .forEach(key -> settings.put(key, Boolean.toString(random.nextBoolean())));
            SheetWriter writer = Exporter.named(format).orElseThrow();
            if (writer.has(Trait.PAGES) && settings.get("trim").equals("true") && random.nextBoolean()) {
                settings.put("maxSize", "16");
            }
            Path out = root.resolve("out");
            Export export = Exports.write(sheet, format, out, settings);
            Assume.that(Files.exists(out.resolve("sheet.clips.json")));

            List<Path> doors = new ArrayList<>(List.of(out.resolve("sheet.clips.json")));
            Stream.of("png", "json", "atlas", "tres", "tscn", "tsx", "png.meta", "lua", "controller", "ts")
                    .map(extension -> out.resolve("sheet." + extension))
                    .filter(file -> export.files().containsKey(file) && !format.equals("frames"))
                    .forEach(doors::add);
            if (format.equals("frames")) {
                doors.add(out);
            }
            for (Path door : doors) {
                Document back = Fixtures.open(door);
                assertThat(back.sources().get(0).reading().problems())
                        .as("opened by %s", door)
                        .isEmpty();
                assertWhole(sheet, back.sheet());
            }
        });
    }

    @Test
    void aPageThatIsAllOneFrameOpensItsExport(@TempDir Path out) {
        Sheet one = ManualHero.SHEET.withClips(ManualHero.SHEET.clips().subList(1, 2));
        Exports.write(one, "godot-scene", out, Map.of("unused", "off"));

        Document back = Fixtures.open(out.resolve("sheet.png"));

        assertThat(back.sources().get(0).reading().problems()).isEmpty();
        assertWhole(one, back.sheet());
    }

    @Provide
    Arbitrary<String> formats() {
        return Arbitraries.of(Exporter.WRITERS.stream().map(SheetWriter::name).toList());
    }

    /** Clips are known by their order, since a format may have had to change their names. */
    private static void assertWhole(Sheet sheet, Sheet back) {
        List<Clip> clips = sheet.playableClips();
        List<ClipId> ids = clips.stream().map(Clip::id).toList();
        assertThat(back.tickRate()).isEqualTo(sheet.tickRate());
        assertThat(back.clips()).hasSameSizeAs(clips);
        for (int i = 0; i < clips.size(); i++) {
            Clip clip = clips.get(i);
            Clip copy = back.clips().get(i);
            int next = clip.passes() == null || clip.next() == null ? -1 : ids.indexOf(clip.next());
            assertThat(copy)
                    .extracting(Clip::loop, Clip::passes, Clip::loopFrom, Clip::next)
                    .containsExactly(
                            clip.loop(),
                            clip.passes(),
                            clip.loopFrom(),
                            next < 0 ? null : back.clips().get(next).id());
            assertThat(copy.steps()).hasSameSizeAs(clip.steps());
            for (int position = 0; position < clip.steps().size(); position++) {
                Step step = clip.steps().get(position);
                Step other = copy.steps().get(position);
                assertThat(other.exactMs())
                        .isEqualTo(Math.max(1, Math.min(Step.MAX_MS, step.exactMs() / clip.speed())));
                assertThat(other.events()).isEqualTo(step.events());
                assertShowsAlike(sheet.pose(step), back.pose(other));
            }
        }
    }

    private static void assertShowsAlike(Pose pose, Pose back) {
        assertThat(back.pixels()).isEqualTo(pose.pixels());
        assertThat(Shape.of(back.frame())).containsExactlyElementsOf(Shape.of(pose.frame()));
        if (!pose.frame().art().isBlank()) {
            assertNear(
                    corner(back, Box.of(back.frame().art().visible())),
                    corner(pose, Box.of(pose.frame().art().visible())));
        }
        pose.frame().boxes().forEach((name, box) -> {
            Box other = back.frame().boxes().get(name);
            assertNear(corner(back, other), corner(pose, box));
            assertThat(other.width()).isCloseTo(box.width(), within(1e-9));
            assertThat(other.height()).isCloseTo(box.height(), within(1e-9));
        });
        pose.frame()
                .points()
                .forEach((name, point) ->
                        assertNear(back.place(back.frame().points().get(name)), pose.place(point)));
        for (Shape shape : Shape.of(pose.frame())) {
            PlacedShape placed = shape.placedOn(pose.frame()).orElseThrow();
            assertThat(shape.placedOn(back.frame()).orElseThrow().data())
                    .isEqualTo((pose.mirror() ? placed.mirrored(shape.kind(), 0) : placed).data());
        }
    }

    /** Lining up moves a frame by up to half a pixel. */
    private static void assertNear(Point found, Point wanted) {
        assertThat(found.x()).isCloseTo(wanted.x(), within(0.501));
        assertThat(found.y()).isCloseTo(wanted.y(), within(0.501));
    }

    private static Point corner(Pose pose, Box box) {
        return pose.place(new Point(box.x() + (pose.mirror() ? box.width() : 0), box.y()));
    }
}
