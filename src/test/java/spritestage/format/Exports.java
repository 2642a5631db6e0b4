package spritestage.format;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import spritestage.app.export.Export;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.document.Document;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Exports a sheet into a folder, under the stem {@code sheet} unless another is given. */
final class Exports {
    private Exports() {}

    static Export write(Sheet sheet, String format, Path folder, Map<String, String> settings) {
        return write(sheet, format, folder, "sheet", settings);
    }

    static Export write(Sheet sheet, String format, Path folder, String stem, Map<String, String> settings) {
        Opened opened = new Opened(
                Document.EMPTY.withSheet(sheet).withExport(SettingValues.stored(settings)),
                "sheet",
                null,
                Instant.EPOCH);
        Export export = Export.of(opened, format, folder, stem, Progress.NONE);
        new GuardedWriter(List.of()).write(export.output(), file -> false, Progress.NONE);
        return export;
    }

    /**
     * Opaque frames of mixed shapes, trimmed, with whole pivots; one blank and one in no clip. The clips have awkward
     * names, every loop mode, a speed, and mirrored and offset steps.
     */
    static Sheet awkward() {
        Random random = new Random(7);
        Ids ids = new Ids(1);
        List<Frame> frames = IntStream.range(0, 7)
                .mapToObj(i -> {
                    Rect art = i == 4 ? Rect.EMPTY : new Rect(1 + i % 2, 2, i % 2 == 0 ? 4 : 15, i % 2 == 0 ? 14 : 3);
                    Pixels canvas = Pixels.paint(
                            20, 18, (x, y) -> art.contains(new Rect(x, y, 1, 1)) ? 0xff404040 | random.nextInt() : 0);
                    return new Frame(
                                    ids.frame(),
                                    List.of("a", "A", "a", "../x:\n\"", "__proto__", "", "spare")
                                            .get(i),
                                    Art.of(canvas))
                            .withPivot(new Point(5 + i, 16));
                })
                .toList();
        BiFunction<Integer, Integer, Step> step =
                (frame, ms) -> new Step(ids.step(), frames.get(frame).id(), ms);
        List<Clip> clips = List.of(
                new Clip(
                        ids.clip(),
                        "walk",
                        List.of(
                                step.apply(0, 100).withMarks(List.of("step")),
                                step.apply(1, 250),
                                step.apply(2, 60).withMarks(List.of("step")))),
                new Clip(
                                ids.clip(),
                                "Walk",
                                List.of(
                                        step.apply(3, 80),
                                        step.apply(1, 120).withMirror(true),
                                        step.apply(0, 200).withOffset(new Point(3, -4))))
                        .withLoop(LoopMode.PINGPONG, null)
                        .withSpeed(2),
                new Clip(
                                ids.clip(),
                                "../\"hit\":\n`${x}`\\",
                                List.of(step.apply(5, 50).withMarks(List.of("it's \"*/\"")), step.apply(4, 90)))
                        .withLoop(LoopMode.ONCE, 1),
                new Clip(ids.clip(), "__proto__", List.of(step.apply(2, 40), step.apply(5, 70)))
                        .withLoop(LoopMode.LOOP, 2),
                new Clip(ids.clip(), "bounce", List.of(step.apply(0, 30), step.apply(3, 50), step.apply(5, 70)))
                        .withLoop(LoopMode.PINGPONG, 3));
        return Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(clips, ids);
    }

    /** One cycle, or the whole of a clip that ends. */
    static List<Step> played(Clip clip) {
        return new Playback(clip).order().mapToObj(clip.steps()::get).toList();
    }
}
