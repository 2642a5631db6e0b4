package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Silhouette;

/** Edits to pivots. Frames that are given get pivots of their own. With none given, an edit is for the sheet's pivot, which holds for frames that the art gains later too. */
public sealed interface PivotEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    @About(
            "Puts the pivot of the frames, or with none the sheet's, at a place. With measuredOn, frames of other sizes get it as far from their anchor as that frame has it.")
    record SetPivot(
            @Nullable List<FrameId> frames,
            Point pivot,
            @Nullable FrameId measuredOn) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Checks.point(pivot);
            if (frames != null && measuredOn == null) {
                return each(sheet, frames, frame -> pivot);
            }
            Frame shown = measuredOn == null ? sheet.frames().get(0) : sheet.frame(measuredOn);
            return apply(sheet, frames, sheet.pivot().through(pivot, shown.art()));
        }
    }

    @About("Puts the pivot of the frames, or with none the sheet's, at a fraction of the canvas, such as [0.5, 1].")
    record AnchorPivot(@Nullable List<FrameId> frames, Point anchor) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (Math.min(anchor.x(), anchor.y()) < 0 || Math.max(anchor.x(), anchor.y()) > 1) {
                throw new UserException("An anchor is two fractions from 0 to 1.");
            }
            return apply(sheet, frames, new SheetPivot(anchor, Point.ZERO));
        }

        @Override
        public String title() {
            return "Set Pivot";
        }
    }

    @About(
            "Puts each frame's pivot between its feet, on a multiple of the unit, which is 1 unless given. With no frames, the sheet's goes where most frames stand.")
    record PivotAtFeet(
            @Nullable List<FrameId> frames, @Nullable Double unit) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Function<Art, Optional<Point>> feetOf =
                    art -> Silhouette.feet(Checks.present(art)).map(feet -> feet.snapped(Checks.unit(unit)));
            if (frames != null) {
                return each(sheet, frames, frame -> feetOf.apply(frame.art()).orElse(sheet.pivotOf(frame)));
            }
            List<Point> offsets = sheet.frames().stream()
                    .map(Frame::art)
                    .flatMap(art ->
                            feetOf
                                    .apply(art)
                                    .map(feet -> SheetPivot.BOTTOM_CENTRE
                                            .through(feet, art)
                                            .offset())
                                    .stream())
                    .toList();
            return offsets.isEmpty()
                    ? sheet
                    : apply(
                            sheet,
                            null,
                            new SheetPivot(
                                    SheetPivot.BOTTOM_CENTRE.anchor(),
                                    new Point(median(offsets, Point::x), median(offsets, Point::y))));
        }

        @Override
        public String title() {
            return "Pivot at the Feet";
        }
    }

    @About("Moves the pivots of the frames, or with none every pivot, by the same distance.")
    record NudgePivot(@Nullable List<FrameId> frames, Point by) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Sheet moved = each(
                    sheet,
                    frames != null ? frames : withOwnPivot(sheet),
                    frame -> Checks.point(sheet.pivotOf(frame).plus(by)));
            return frames != null
                    ? moved
                    : moved.withPivot(new SheetPivot(
                            sheet.pivot().anchor(),
                            Checks.point(sheet.pivot().offset().plus(by))));
        }
    }

    @About(
            "Rounds the pivots of the frames, or with none every pivot, to a multiple of the unit, which is 1 unless given.")
    record SnapPivots(
            @Nullable List<FrameId> frames, @Nullable Double unit) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Function<Frame, Point> snapped = frame -> sheet.pivotOf(frame).snapped(Checks.unit(unit));
            List<FrameId> off = requireNonNullElse(frames, sheet.frames().ids()).stream()
                    .filter(id -> !snapped.apply(sheet.frame(id)).equals(sheet.pivotOf(sheet.frame(id))))
                    .toList();
            return each(sheet, off, snapped);
        }
    }

    @About(
            "Removes a jitter: moves the frames' pivots so that their art stands where that of the reference frame does.")
    record LineUp(List<FrameId> frames, FrameId reference) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Frame fixed = sheet.frame(reference);
            List<FrameId> others = frames.stream()
                    .filter(id -> !id.equals(reference)
                            && !Checks.present(sheet.frame(id).art()).isBlank()
                            && !Checks.present(fixed.art()).isBlank())
                    .toList();
            return each(sheet, others, frame -> sheet.pivotOf(fixed).plus(Silhouette.shift(fixed.art(), frame.art())));
        }
    }

    @About("Takes away the own pivots of the frames, or with none of every frame, so that they follow the sheet's.")
    record UseSheetPivot(@Nullable List<FrameId> frames) implements PivotEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return cleared(sheet, requireNonNullElse(frames, withOwnPivot(sheet)));
        }

        @Override
        public String title() {
            return "Use the Sheet's Pivot";
        }
    }

    private static Sheet apply(Sheet sheet, @Nullable List<FrameId> frames, SheetPivot rule) {
        return frames != null
                ? each(sheet, frames, frame -> rule.on(frame.art()))
                : cleared(sheet, withOwnPivot(sheet)).withPivot(rule);
    }

    private static Sheet each(Sheet sheet, List<FrameId> frames, Function<Frame, Point> pivot) {
        return sheet.withFrames(sheet.frames().changed(frames, frame -> frame.withPivot(pivot.apply(frame))));
    }

    private static Sheet cleared(Sheet sheet, List<FrameId> frames) {
        return sheet.withFrames(sheet.frames().changed(frames, frame -> frame.withPivot(null)));
    }

    private static List<FrameId> withOwnPivot(Sheet sheet) {
        return sheet.frames().stream()
                .filter(frame -> frame.pivot() != null)
                .map(Frame::id)
                .toList();
    }

    private static double median(List<Point> points, ToDoubleFunction<Point> part) {
        return points.stream()
                .mapToDouble(part)
                .sorted()
                .skip(points.size() / 2)
                .findFirst()
                .orElseThrow();
    }
}
