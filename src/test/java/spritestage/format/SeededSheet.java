package spritestage.format;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** A sheet of random opaque art, whose clips play in every way that an export has to write out. */
final class SeededSheet {
    private static final double TICK = 1000.0 / 60;

    private SeededSheet() {}

    /** The clips "run" and "bounce" start on the same frame, "attack" leads to "run", and the last frame is in no clip. */
    static Sheet of(long seed) {
        Random random = new Random(seed);
        Ids ids = new Ids(1);
        List<Frame> frames = IntStream.range(0, 7)
                .mapToObj(i -> frame(ids.frame(), "pose " + i, random))
                .toList();
        BiFunction<Integer, Double, Step> step =
                (frame, ms) -> new Step(ids.step(), frames.get(frame).id(), ms);
        Clip run = new Clip(
                        ids.clip(),
                        "run",
                        List.of(
                                step.apply(0, 2 * TICK).withMarks(List.of("start")),
                                step.apply(1, 4 * TICK).withMirror(true),
                                step.apply(2, 4 * TICK).withMarks(List.of("step", "dust")),
                                step.apply(3, 7 * TICK).withOffset(new Point(3, -4))))
                .withLoopFrom(1);
        Clip bounce = new Clip(
                        ids.clip(),
                        "bounce",
                        List.of(
                                step.apply(0, 100.0),
                                step.apply(4, 50.0).withMarks(List.of("pass")),
                                step.apply(2, 80.0).withMirror(true).withOffset(new Point(-2, 1)),
                                step.apply(5, 140.0)))
                .withLoop(LoopMode.PINGPONG, null)
                .withSpeed(1.5);
        Clip attack = new Clip(
                        ids.clip(),
                        "attack",
                        List.of(
                                step.apply(5, 90.0),
                                step.apply(3, 30.0)
                                        .withMarks(List.of("hit"))
                                        .withShape(Shape.box("hurt"), null, frames.get(3)),
                                step.apply(1, 120.0)))
                .withLoop(LoopMode.LOOP, 2)
                .withLoopFrom(1)
                .withNext(run.id());
        return Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(List.of(run, bounce, attack), ids);
    }

    private static Frame frame(FrameId id, String name, Random random) {
        Rect art = new Rect(1 + random.nextInt(4), 1 + random.nextInt(4), 3 + random.nextInt(8), 3 + random.nextInt(9));
        Pixels canvas =
                Pixels.paint(16, 18, (x, y) -> art.contains(new Rect(x, y, 1, 1)) ? 0xff000000 | random.nextInt() : 0);
        return new Frame(id, name, Art.of(canvas))
                .withPivot(new Point(5 + random.nextInt(5), 13 + random.nextInt(4)))
                .withBoxes(Map.of("hurt", Box.of(art)))
                .withPoints(Map.of("hand", new Point(random.nextInt(16) + 0.5, random.nextInt(18))))
                .withShapeData(
                        Map.of(Shape.point("hand"), new ShapeData(null, random.nextInt(90), random.nextBoolean())));
    }
}
