package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.document.Document;
import spritestage.document.Review;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;

/**
 * Keeps the sheet's pivot on the drawings when they move on their canvases. It goes where most of them went, and the other
 * frames get pivots of their own. In a sheet where the person has set no pivot, it stays at the bottom centre.
 */
final class SheetPivotMerge {
    private final Sheet before;
    private final Map<FrameId, FrameMatch> matches;
    private final List<Review> reviews;

    private SheetPivotMerge(Sheet before, Map<FrameId, FrameMatch> matches, List<Review> reviews) {
        this.before = before;
        this.matches = matches;
        this.reviews = reviews;
    }

    /** What the person should check is added to the reviews. */
    static Sheet follow(Document before, Document merged, Map<FrameId, FrameMatch> matches, List<Review> reviews) {
        SheetPivotMerge merge = new SheetPivotMerge(before.sheet(), matches, reviews);
        Sheet sheet = merged.sheet();
        boolean moved = matches.entrySet().stream()
                .anyMatch(match ->
                        !match.getValue().move().equals(Move.NONE) || merge.isResized(sheet.frame(match.getKey())));
        boolean set = moved
                && (merge.isChosen()
                        || before.sources().stream()
                                .flatMap(source -> source.frames().stream())
                                .anyMatch(was -> EditedFrames.hasOwnPivot(
                                        was, before.sheet().frame(was.id()))));
        return set ? merge.follow(merged) : sheet;
    }

    private Sheet follow(Document merged) {
        Sheet sheet = merged.sheet();
        Map<FrameId, Point> offsets = new HashMap<>();
        merged.sources()
                .forEach(source -> addOffsets(
                        source.frames().stream()
                                .map(frame -> sheet.frame(frame.id()))
                                .filter(frame -> frame.pivot() == null)
                                .toList(),
                        offsets));
        Point anchor = sheet.pivot().anchor();
        Point usual =
                Majority.of(List.copyOf(offsets.values())).orElse(sheet.pivot().offset());
        offsets.values().removeIf(usual::equals);
        return sheet.withPivot(new SheetPivot(anchor, usual))
                .withFrames(sheet.frames()
                        .changed(
                                offsets.keySet(),
                                frame -> frame.withPivot(new SheetPivot(anchor, requireNonNull(offsets.get(frame.id())))
                                        .on(frame.art()))));
    }

    /** How far from the anchor each of one source's frames is to have its pivot. */
    private void addOffsets(List<Frame> frames, Map<FrameId, Point> offsets) {
        Point usual = Majority.of(frames.stream()
                        .filter(frame -> before.frames().has(frame.id()))
                        .map(this::followed)
                        .toList())
                .orElse(before.pivot().offset());
        for (Frame frame : frames) {
            FrameMatch match = matches.get(frame.id());
            boolean goesAlone = match != null
                    && match.doubt() == null
                    && (isChosen() || isResized(frame))
                    && !followed(frame).equals(usual);
            offsets.put(frame.id(), goesAlone ? followed(frame) : usual);
            if (goesAlone && !isResized(frame)) {
                reviews.add(
                        new Review.Guess(frame.id(), before.frame(frame.id()).name(), Review.Doubt.PIVOT));
            }
        }
    }

    /** The offset that keeps the pivot on the same pixel of this frame's drawing. */
    private Point followed(Frame frame) {
        Move move = Optional.ofNullable(matches.get(frame.id()))
                .map(FrameMatch::move)
                .orElse(Move.NONE);
        Art was = before.frame(frame.id()).art();
        return move.equals(Move.NONE) && !isResized(frame)
                ? before.pivot().offset()
                : before.pivot()
                        .through(move.of(before.pivot().on(was)), frame.art())
                        .offset();
    }

    private boolean isChosen() {
        return !before.pivot().equals(SheetPivot.BOTTOM_CENTRE);
    }

    private boolean isResized(Frame frame) {
        return !frame.art().bounds().equals(before.frame(frame.id()).art().bounds());
    }
}
