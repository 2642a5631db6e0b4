package spritestage.document.edits;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import spritestage.document.Edit;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Silhouette;

/** Edits to pivots. */
public final class PivotEdits {
    private PivotEdits() {}

    /** The frames that a pivot edit is for. */
    public sealed interface Scope {}

    /** These frames, which get pivots of their own. */
    public record SomeFrames(Collection<FrameId> frames) implements Scope {}

    /** Every frame, including those that the art gains later. No frame keeps a pivot of its own. */
    public record WholeSheet() implements Scope {}

    /** Puts the pivot on a point of one frame. Frames of other sizes get it as far from their anchor as that one. */
    public static Edit set(Scope scope, FrameId shown, Point point) {
        return Edit.ofSheet("Move Pivot", sheet -> {
            SheetPivot rule = sheet.pivot()
                    .through(Values.point(point), sheet.frame(shown).art());
            return apply(sheet, scope, rule);
        });
    }

    /** Puts the pivot at a fraction of the canvas, such as its centre or a corner. */
    public static Edit preset(Scope scope, Point anchor) {
        return Edit.ofSheet("Set Pivot", sheet -> apply(sheet, scope, new SheetPivot(anchor, Point.ZERO)));
    }

    /** Puts each frame's pivot between its feet, on a multiple of the unit. The sheet gets one pivot, where most frames stand. */
    public static Edit atFeet(Scope scope, double unit) {
        Function<Art, Optional<Point>> feetOf = art -> Silhouette.feet(art).map(feet -> feet.snapped(unit));
        return Edit.ofSheet("Pivot at the Feet", sheet -> {
            if (scope instanceof SomeFrames some) {
                return each(
                        sheet, some.frames(), frame -> feetOf.apply(frame.art()).orElse(sheet.pivotOf(frame)));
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
                            scope,
                            new SheetPivot(
                                    SheetPivot.BOTTOM_CENTRE.anchor(),
                                    new Point(median(offsets, Point::x), median(offsets, Point::y))));
        });
    }

    /** Moves every pivot by the same distance, keeping the differences between them. */
    public static Edit nudge(Scope scope, Point by) {
        return Edit.ofSheet("Nudge Pivot", sheet -> {
            Sheet moved = each(
                    sheet,
                    scope instanceof SomeFrames some ? some.frames() : withOwnPivot(sheet),
                    frame -> Values.point(sheet.pivotOf(frame).plus(by)));
            return scope instanceof SomeFrames
                    ? moved
                    : moved.withPivot(new SheetPivot(
                            sheet.pivot().anchor(), sheet.pivot().offset().plus(by)));
        });
    }

    /** Rounds the pivots to a multiple of a pixel, such as 1 or 0.5. */
    public static Edit snap(Scope scope, double unit) {
        return Edit.ofSheet("Snap Pivots", sheet -> {
            Collection<FrameId> frames = scope instanceof SomeFrames some
                    ? some.frames()
                    : sheet.frames().ids();
            List<FrameId> off = frames.stream()
                    .filter(id -> !sheet.pivotOf(sheet.frame(id)).snapped(unit).equals(sheet.pivotOf(sheet.frame(id))))
                    .toList();
            return each(sheet, off, frame -> sheet.pivotOf(frame).snapped(unit));
        });
    }

    /** Removes a jitter: moves the other frames' pivots so that their art stands where the reference frame's does. */
    public static Edit lineUp(Collection<FrameId> frames, FrameId reference) {
        return Edit.ofSheet("Line Up", sheet -> {
            Frame fixed = sheet.frame(reference);
            List<FrameId> others = frames.stream()
                    .filter(id -> !id.equals(reference)
                            && !sheet.frame(id).art().isBlank()
                            && !fixed.art().isBlank())
                    .toList();
            return each(sheet, others, frame -> sheet.pivotOf(fixed).plus(Silhouette.shift(fixed.art(), frame.art())));
        });
    }

    /** Takes away the frames' own pivots, so that they follow the sheet's. */
    public static Edit followSheet(Collection<FrameId> frames) {
        return Edit.ofSheet("Use the Sheet's Pivot", sheet -> cleared(sheet, frames));
    }

    private static Sheet apply(Sheet sheet, Scope scope, SheetPivot rule) {
        return scope instanceof SomeFrames some
                ? each(sheet, some.frames(), frame -> rule.on(frame.art()))
                : cleared(sheet, withOwnPivot(sheet)).withPivot(rule);
    }

    private static Sheet each(Sheet sheet, Collection<FrameId> frames, Function<Frame, Point> pivot) {
        return sheet.withFrames(sheet.frames().changed(frames, frame -> frame.withPivot(pivot.apply(frame))));
    }

    private static Sheet cleared(Sheet sheet, Collection<FrameId> frames) {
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
