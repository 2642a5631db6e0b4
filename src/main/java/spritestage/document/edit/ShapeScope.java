package spritestage.document.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.UserException;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.StepId;

/** What an edit of a shape is for: some frames, wherever they show, or some steps of a clip, whatever their frames have. */
public record ShapeScope(
        @Nullable List<FrameId> frames,
        @Nullable ClipId clip,
        @Nullable Set<StepId> steps) {
    public ShapeScope {
        if ((frames == null) == (clip == null)) {
            throw new UserException("Give either the frames, or a clip and any of its steps.");
        }
    }

    public static ShapeScope ofFrames(List<FrameId> frames) {
        return new ShapeScope(frames, null, null);
    }

    public static ShapeScope ofSteps(ClipId clip, @Nullable Set<StepId> steps) {
        return new ShapeScope(null, clip, steps);
    }

    /** The frames, each with the shapes that it has here. */
    Stream<Frame> shown(Sheet sheet) {
        return clip == null
                ? requireNonNull(frames).stream().map(sheet::frame)
                : Steps.chosen(sheet.clip(clip), steps).stream()
                        .map(step -> sheet.pose(step).frame());
    }

    /** Gives each frame or step the shape that the function makes of what it shows, or takes the shape away. */
    Sheet change(Sheet sheet, Shape shape, Function<Frame, Optional<PlacedShape>> placed) {
        if (clip == null) {
            return sheet.withFrames(sheet.frames()
                    .changed(
                            requireNonNull(frames),
                            frame -> shape.putOn(frame, placed.apply(frame).orElse(null))));
        }
        return sheet.withClip(
                clip,
                old -> Steps.changed(
                        old,
                        steps,
                        step -> step.withShape(
                                shape,
                                placed.apply(sheet.pose(step).frame()).orElse(null),
                                sheet.frame(step.frame()))));
    }
}
