package spritestage.format.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.limit.Limit;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.NumberedName;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Makes a sheet plain enough for any format: a step with a mirror, an offset or shapes of its own gets a frame, and speeds go into the times. */
final class Flattening {
    private final Sheet sheet;
    private final Ids ids;
    private final Map<Variant, Frame> variants = new LinkedHashMap<>();

    private final IdentityHashMap<Art, Art> mirrorImages = new IdentityHashMap<>();
    private final Limit.Tally copiedShapes =
            Limit.BOXES.tally("With a frame for each mirrored or offset step, the sheet has");

    private record Variant(FrameId frame, boolean mirror, Point offset, Map<Shape, Optional<PlacedShape>> shapes) {}

    private Flattening(Sheet sheet) {
        this.sheet = sheet;
        this.ids = sheet.ids();
    }

    /** Clips with no steps are left out. The new frames come after the sheet's own. */
    static Sheet of(Sheet sheet, boolean keepUnused) {
        Flattening flattening = new Flattening(sheet);
        List<Clip> clips = sheet.playableClips().stream().map(flattening::plain).toList();
        Set<FrameId> used =
                clips.stream().flatMap(clip -> clip.frames().stream()).collect(Collectors.toSet());
        List<Frame> frames = Stream.concat(
                        sheet.frames().stream().map(frame -> frame.withPivot(sheet.pivotOf(frame))),
                        flattening.variants.values().stream())
                .filter(frame -> keepUnused || used.contains(frame.id()))
                .toList();
        if (frames.isEmpty()) {
            throw new UserException(new Message(
                    "No clip has any steps, so there is nothing to export. Keep the frames in no clip.",
                    Remedy.KEEP_UNUSED_FRAMES));
        }
        return new Sheet(
                Frames.of(frames), clips, sheet.pivot(), sheet.columns(), flattening.ids.next(), sheet.tickRate());
    }

    static boolean isPlain(Step step) {
        return !step.mirror() && step.offset().equals(Point.ZERO);
    }

    /** What rounding takes from one step goes to the next, so the clip keeps its length. */
    private Clip plain(Clip clip) {
        List<Step> steps = new ArrayList<>();
        double due = 0;
        long given = 0;
        for (Step step : clip.steps()) {
            due += step.exactMs() / clip.speed();
            int ms = (int) Math.max(1, Math.min(Step.MAX_MS, Math.round(due) - given));
            given += ms;
            FrameId frame = isPlain(step) && step.shapes().isEmpty()
                    ? step.frame()
                    : variants.computeIfAbsent(
                                    new Variant(step.frame(), step.mirror(), step.offset(), step.shapes()),
                                    unused -> shown(step))
                            .id();
            steps.add(new Step(step.id(), frame, ms).withEvents(step.events()));
        }
        return clip.withSteps(steps).withSpeed(1);
    }

    private Frame shown(Step step) {
        Frame frame = sheet.pose(step).frame();
        Art art = frame.art();
        UnaryOperator<Point> turn = point -> step.mirror() ? new Point(art.width() - point.x(), point.y()) : point;
        Art turned = step.mirror() ? mirrorImages.computeIfAbsent(art, Art::mirrored) : art;
        copiedShapes.add((long) frame.boxes().size() + frame.points().size());
        String name = NumberedName.withoutExtension(frame.name())
                + (step.mirror() ? " mirrored" : "")
                + (step.offset().equals(Point.ZERO) ? "" : " moved")
                + (isPlain(step) ? " again" : "");
        Map<Shape, ShapeData> data = new HashMap<>(frame.shapeData());
        if (step.mirror()) {
            Shape.of(frame)
                    .forEach(shape -> data.put(
                            shape,
                            shape.placedOn(frame)
                                    .orElseThrow()
                                    .mirrored(shape.kind(), 0)
                                    .data()));
        }
        return FramePlacement.moved(
                new Frame(
                        ids.frame(),
                        name,
                        turned,
                        turn.apply(sheet.pivotOf(frame)).minus(step.offset()),
                        frame.boxes(),
                        frame.points(),
                        data),
                turn);
    }
}
