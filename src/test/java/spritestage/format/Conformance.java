package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Chain;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.GameValue;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * What every engine's player has to do. A script gives the engine many sprites, each to be played for some ticks and then drawn in a
 * cell of its own. The engine answers with the picture, and with each sprite's events, boxes and points.
 */
final class Conformance {
    static final int CELL = 48;
    static final int COLUMNS = 40;
    static final int BACKDROP = 0xff000000;

    /** Names that would break a script, a path or a table if they were taken for anything but text. */
    static final String ODD_CLIP = "a/b:\"c\",[d]]\\ --[[ ${é}\n";

    private static final String ODD_MARK = "it's \"*/\" \\n\n%s 木😀";
    private static final String ODD_SHAPE = "a.b:\"c\"/%d\\";

    private static final double TICK = 1000.0 / 60;

    final Sheet sheet;
    final List<Run> runs = new ArrayList<>();
    private final int scale;

    /**
     * One sprite.
     *
     * @param cutAt the tick before which the game plays "idle", or -1
     * @param cutOn the mark on which the game's listener plays "idle", or nothing
     */
    record Run(String clip, boolean flip, double tickMs, int ticks, int cutAt, String cutOn) {}

    /** The scale is that of the export. */
    Conformance(long seed, int scale) {
        this.sheet = sheet(seed);
        this.scale = scale;
        Random random = new Random(seed);
        for (Clip clip : sheet.clips()) {
            for (int ticks = 1; ticks <= 60; ticks++) {
                runs.add(new Run(clip.name(), false, TICK, ticks, -1, ""));
                runs.add(new Run(clip.name(), true, TICK, ticks, -1, ""));
            }
            for (int i = 1; i <= 8; i++) {
                runs.add(new Run(clip.name(), i % 2 == 0, 0.1 + 100 * i + random.nextInt(50), i, -1, ""));
                runs.add(new Run(clip.name(), false, TICK, 40, 3 * i, ""));
            }
            runs.add(new Run(clip.name(), false, TICK, 600, -1, ""));
            runs.add(new Run(clip.name(), false, TICK, 70, -1, "hit"));
            runs.add(new Run(clip.name(), false, 250, 5, -1, "swing"));
        }
    }

    /** Trims, mirrors, offsets, ticks, intros, ping-pong, passes, next clips, spans, two marks on a step, and steps with their own shapes. */
    static Sheet sheet(long seed) {
        Random random = new Random(seed);
        Ids ids = new Ids(1);
        List<Frame> frames =
                IntStream.range(0, 8).mapToObj(i -> frame(ids, i, random)).toList();
        DoubleFunction<Step> step =
                ms -> new Step(ids.step(), frames.get(random.nextInt(7)).id(), ms);
        Supplier<Step> any = () -> step.apply(
                        random.nextBoolean() ? TICK * (1 + random.nextInt(4)) : 20 + random.nextInt(60))
                .withMirror(random.nextInt(3) == 0)
                .withOffset(random.nextInt(3) == 0 ? new Point(random.nextInt(5) - 2, -random.nextInt(3)) : Point.ZERO);
        PlacedShape hit = new PlacedShape(
                new Box(6, 1, 4, 3),
                new ShapeData(GameValue.typed("{\"damage\": 3, \"end\": [1.5, \"]]\", true]}"), 0, false));
        Clip idle = new Clip(
                ids.clip(), "idle", List.of(marked(step.apply(100), new Mark("breathe")), any.get(), any.get()));
        Clip attack = new Clip(
                        ids.clip(),
                        "attack",
                        List.of(
                                marked(step.apply(4 * TICK), new Mark("swing", GameValue.typed("whoosh"), 3)),
                                marked(
                                                any.get(),
                                                new Mark("hit", GameValue.typed("12"), 0),
                                                new Mark(ODD_MARK, GameValue.of(TextNode.valueOf(ODD_MARK)), 0))
                                        .withShapes(Map.of(Shape.box("hit"), Optional.of(hit))),
                                any.get()
                                        .withMirror(true)
                                        .withShapes(Map.of(
                                                Shape.box("hit"),
                                                Optional.of(hit.with(ShapeData.NONE)),
                                                Shape.box("hurt"),
                                                Optional.empty())),
                                marked(any.get().withOffset(new Point(2, -1)), new Mark("recover", null, 1))))
                .withLoop(LoopMode.ONCE, 1)
                .withNext(idle.id());
        Clip run = new Clip(
                        ids.clip(),
                        "run",
                        List.of(
                                marked(any.get(), new Mark("start")),
                                marked(any.get(), new Mark("swing", null, 2)),
                                any.get(),
                                marked(any.get(), new Mark("dust", null, 2), new Mark("hit")),
                                any.get()))
                .withLoopFrom(2);
        Clip sway = new Clip(
                        ids.clip(),
                        "sway",
                        List.of(
                                marked(any.get(), new Mark("low", null, 2), new Mark("all", null, 4)),
                                marked(any.get(), new Mark("hit")),
                                marked(any.get(), new Mark("high", null, 2)),
                                any.get()))
                .withLoop(LoopMode.PINGPONG, null)
                .withSpeed(1.25);
        Clip bounce = new Clip(
                        ids.clip(),
                        ODD_CLIP,
                        List.of(
                                any.get(),
                                marked(any.get(), new Mark("swing", null, 2)),
                                marked(any.get(), new Mark("hit"))))
                .withLoop(LoopMode.PINGPONG, 3)
                .withLoopFrom(1)
                .withNext(attack.id());
        Clip fall = new Clip(ids.clip(), "RESET", List.of(marked(any.get(), new Mark("swing", null, 2)), any.get()))
                .withLoop(LoopMode.LOOP, 2);
        Clip again = new Clip(ids.clip(), "__proto__", List.of(marked(step.apply(3 * TICK), new Mark("hit"))))
                .withLoop(LoopMode.ONCE, 1);
        return Sheet.EMPTY
                .withFrames(Frames.of(frames))
                .withClips(List.of(attack, idle, run, sway, bounce, fall, again.withNext(again.id())), ids);
    }

    private static Frame frame(Ids ids, int i, Random random) {
        Rect art = i == 4
                ? Rect.EMPTY
                : new Rect(random.nextInt(3), random.nextInt(3), i % 2 == 0 ? 3 : 8, i % 2 == 0 ? 7 : 3);
        Pixels canvas =
                Pixels.paint(11, 10, (x, y) -> art.contains(new Rect(x, y, 1, 1)) ? 0xff404040 | random.nextInt() : 0);
        Frame frame = new Frame(ids.frame(), "frame " + i, Art.of(canvas))
                .withPivot(new Point(3 + random.nextInt(4), 6 + random.nextInt(3)));
        Map<Shape, PlacedShape> shapes = new HashMap<>();
        shapes.put(Shape.box("hurt"), new PlacedShape(new Box(i % 3, 1, 3 + i, 6.5), ShapeData.NONE));
        if (i % 3 != 0) {
            shapes.put(
                    Shape.point("hand"),
                    new PlacedShape(new Box(i, 4.5, 0, 0), new ShapeData(null, 50 * i, i % 2 == 0)));
        }
        if (i % 2 == 1) {
            shapes.put(
                    Shape.box(ODD_SHAPE),
                    new PlacedShape(
                            new Box(0, i, 2, 2), new ShapeData(GameValue.typed(i == 3 ? "soft" : "7"), 0, false)));
            shapes.put(Shape.point(ODD_SHAPE), new PlacedShape(new Box(1, i, 0, 0), ShapeData.NONE));
        }
        for (Map.Entry<Shape, PlacedShape> shape : shapes.entrySet()) {
            frame = shape.getKey().putOn(frame, shape.getValue());
        }
        return frame;
    }

    private static Step marked(Step step, Mark... marks) {
        return step.withEvents(List.of(marks));
    }

    /** The engine's name for a clip may differ from ours. */
    JsonNode script(UnaryOperator<String> clipName) {
        ObjectNode script =
                Json.object().put("width", COLUMNS * CELL).put("height", (runs.size() + COLUMNS - 1) / COLUMNS * CELL);
        ArrayNode list = script.putArray("runs");
        for (Run run : runs) {
            Point at = origin(list.size());
            list.addObject()
                    .put("clip", clipName.apply(run.clip))
                    .put("flip", run.flip)
                    .put("tickMs", run.tickMs)
                    .put("ticks", run.ticks)
                    .put("cutAt", run.cutAt)
                    .put("cutOn", run.cutOn)
                    .put("x", at.x())
                    .put("y", at.y());
        }
        return script;
    }

    void check(JsonNode answers, Pixels drawn, UnaryOperator<String> clipName, UnaryOperator<String> shapeName) {
        assertThat(answers).hasSameSizeAs(runs);
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            JsonNode answer = answers.get(i);
            Played played = new Played(run);
            String as = run.toString();
            assertThat(withEndsSorted(answer.path("events")
                            .valueStream()
                            .filter(event -> !event.get(0).asText().equals("finished"))
                            .map(event ->
                                    event.get(0).asText() + " " + event.get(1).asText() + " " + plain(event.path(2)))
                            .toList()))
                    .as(as)
                    .isEqualTo(withEndsSorted(played.events));
            assertThat(answer.path("events")
                            .valueStream()
                            .filter(event -> event.get(0).asText().equals("finished"))
                            .map(event -> event.get(1).asText()))
                    .as(as)
                    .containsExactlyElementsOf(
                            played.finished.stream().map(clipName).toList());
            Chain.Moment now = played.chain.at(played.timeMs);
            assertThat(answer.path("clip").asText())
                    .as(as)
                    .isEqualTo(clipName.apply(now.playback().clip().name()));

            Pose forward = sheet.pose(now.playback().stepAt(now.timeMs()).orElseThrow());
            Pose pose = run.flip ? forward.mirrored() : forward;
            Point origin = origin(i);
            Rect place = pose.visibleBounds(scale).moved(CELL / 2, CELL / 2);
            assertThat(drawn.crop(new Rect((int) origin.x() - CELL / 2, (int) origin.y() - CELL / 2, CELL, CELL))
                            .keyed(BACKDROP))
                    .as(as)
                    .isEqualTo(pose.pixels().enlarged(scale).crop(new Rect(-place.x(), -place.y(), CELL, CELL)));
            assertThat(Stream.concat(
                                    answer.path("boxes").valueStream(),
                                    answer.path("points").valueStream())
                            .map(Conformance::describe))
                    .as(as)
                    .containsExactlyInAnyOrderElementsOf(Shape.of(pose.frame()).stream()
                            .map(shape ->
                                    describe(expected(shape, pose, origin).put("name", shapeName.apply(shape.name()))))
                            .toList());
        }
    }

    /** A run, by our own playback. */
    private final class Played {
        final List<String> events = new ArrayList<>();
        final List<String> finished = new ArrayList<>();
        final List<Mark> open = new ArrayList<>();
        Chain chain;
        double timeMs;
        double heardMs = -1;

        Played(Run run) {
            chain = new Chain(sheet, clip(run.clip));
            for (int tick = 0; tick < run.ticks; tick++) {
                if (tick == run.cutAt) {
                    cut();
                }
                timeMs += run.tickMs;
                List<Playback.Fired> due = chain.eventsBetween(heardMs, timeMs);
                heardMs = timeMs;
                for (Playback.Fired fired : due) {
                    hear(fired.mark(), fired.ends());
                    if (!fired.ends() && fired.mark().name().equals(run.cutOn)) {
                        // Clips before this one have finished only if the mark is not the first clip's own.
                        timeMs = chain.first().clip().marks().contains(run.cutOn) ? 0 : timeMs;
                        cut();
                        break;
                    }
                }
            }
            noteFinished();
        }

        private void hear(Mark mark, boolean ends) {
            events.add((ends ? "end " : "mark ") + mark.name() + " " + plain(GameValue.nodeOf(mark.value())));
            if (ends) {
                open.remove(mark);
            } else if (mark.isSpan()) {
                open.add(mark);
            }
        }

        private void cut() {
            noteFinished();
            List.copyOf(open).forEach(span -> hear(span, true));
            chain = new Chain(sheet, clip("idle"));
            timeMs = 0;
            heardMs = -1;
        }

        private void noteFinished() {
            double left = timeMs + 1e-4;
            Clip clip = chain.first().clip();
            while (clip != null && clip.passes() != null && new Playback(clip).durationMs() <= left) {
                finished.add(clip.name());
                left -= new Playback(clip).durationMs();
                clip = clip.next() == null ? null : sheet.findClip(clip.next()).orElseThrow();
            }
        }

        private Clip clip(String name) {
            return sheet.clips().stream()
                    .filter(clip -> clip.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private ObjectNode expected(Shape shape, Pose pose, Point origin) {
        PlacedShape own = shape.placedOn(pose.frame()).orElseThrow();
        Box box = own.place();
        Point corner = pose.place(new Point(pose.mirror() ? box.x() + box.width() : box.x(), box.y()))
                .times(scale)
                .plus(origin);
        ObjectNode json = Json.object().put("x", corner.x()).put("y", corner.y());
        return shape.isBox()
                ? json.put("width", box.width() * scale)
                        .put("height", box.height() * scale)
                        .set("value", GameValue.nodeOf(own.data().value()))
                : json.put(
                                "angle",
                                pose.mirror()
                                        ? 180 - own.data().angle()
                                        : own.data().angle())
                        .put("behind", own.data().behind());
    }

    private static String describe(JsonNode shape) {
        return shape.path("name").asText() + " "
                + Stream.of("x", "y", "width", "height")
                        .map(key -> Math.round(shape.path(key).asDouble() * 100) / 100.0)
                        .toList()
                + " " + Math.floorMod(Math.round(shape.path("angle").asDouble()), 360) + "° " + shape.path("behind")
                + " " + plain(shape.path("value"));
    }

    /** A value, whatever the order of its keys and the type of its numbers. */
    private static String plain(JsonNode value) {
        return value.isObject()
                ? value.propertyStream()
                        .map(field -> field.getKey() + "=" + plain(field.getValue()))
                        .sorted()
                        .toList()
                        .toString()
                : value.isArray()
                        ? value.valueStream().map(Conformance::plain).toList().toString()
                        : value.isNumber()
                                ? String.valueOf(value.asDouble())
                                : value.isMissingNode() ? "null" : value.toString();
    }

    /** Spans that end together may do so in any order. */
    private static List<String> withEndsSorted(List<String> events) {
        List<String> sorted = new ArrayList<>(events);
        int from = 0;
        for (int i = 0; i <= sorted.size(); i++) {
            if (i == sorted.size() || !sorted.get(i).startsWith("end ")) {
                Collections.sort(sorted.subList(from, i));
                from = i + 1;
            }
        }
        return sorted;
    }

    private static Point origin(int run) {
        return new Point((run % COLUMNS + 0.5) * CELL, (Math.floorDiv(run, COLUMNS) + 0.5) * CELL);
    }
}
