package spritestage.document.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.document.Review;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Drawing;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;

/**
 * What became of one frame of the last import.
 *
 * @param fresh its position in the new import
 * @param doubt what is a guess, if anything
 */
record FrameMatch(int fresh, Move move, Review.@Nullable Doubt doubt) {
    /** The match of each old frame that has one, by its id. {@code heldStill} is for art that a fixed camera drew. */
    static Map<FrameId, FrameMatch> allOf(Pairing pairing, boolean heldStill) {
        ImportedFrames old = pairing.old;
        Map<Integer, Move> seen = new HashMap<>();
        Map<List<Rect>, List<Move>> byCanvases = new HashMap<>();
        int[] paired = old.positions().filter(i -> !old.isFree(i)).toArray();
        for (int i : paired) {
            List<Rect> canvases = canvases(pairing, i);
            Optional<Move> move = heldStill && canvases.get(0).equals(canvases.get(1))
                    ? Optional.of(Move.NONE)
                    : seenMove(pairing, i);
            move.ifPresent(known -> {
                seen.put(i, known);
                byCanvases
                        .computeIfAbsent(canvases, unused -> new ArrayList<>())
                        .add(known);
            });
        }
        Map<List<Rect>, Optional<Move>> usual = new HashMap<>();
        Map<FrameId, FrameMatch> matches = new HashMap<>();
        for (int i : paired) {
            Move move = seen.get(i);
            boolean placed = move != null;
            if (move == null) {
                Optional<Move> common = usual.computeIfAbsent(
                        canvases(pairing, i),
                        canvases -> Majority.of(byCanvases.getOrDefault(canvases, List.of()))
                                .or(() -> Optional.of(Move.NONE)
                                        .filter(none -> canvases.get(0).equals(canvases.get(1)))));
                placed = common.filter(one -> explains(one, pairing, i)).isPresent();
                move = common.orElseGet(() -> byFeet(pairing, i));
                Art now = pairing.fresh.art(old.partner(i));
                if (old.drawing(i).isEmpty() && !now.isBlank() && pairing.isSure(i)) {
                    SketchAlignment alignment = SketchAlignment.of(old.art(i), now, move.shift());
                    placed = alignment.clear();
                    move = new Move(1, alignment.shift());
                }
            }
            Review.Doubt doubt = !pairing.isSure(i) ? Review.Doubt.FRAME : placed ? null : Review.Doubt.POSITION;
            matches.put(old.frame(i).id(), new FrameMatch(old.partner(i), move, doubt));
        }
        return matches;
    }

    /** The move of a drawing that has kept its size, or that was enlarged or reduced with its canvas. */
    private static Optional<Move> seenMove(Pairing pairing, int i) {
        Art was = pairing.old.art(i);
        Art now = pairing.fresh.art(pairing.old.partner(i));
        if (now.isBlank()) {
            return Optional.empty();
        }
        if (now.isCopyOf(was)) {
            return Optional.of(Move.NONE);
        }
        return pairing.old.drawing(i).flatMap(drawing -> {
            Rect from = drawing.area();
            Rect to = now.visible();
            double scale = (double) now.width() / was.width();
            boolean sameOutline = !drawing.outline().isEmpty()
                    && drawing.outline().equals(now.drawing().orElseThrow().outline());
            if (from.hasSizeOf(to) && (pairing.isSure(i) || sameOutline)) {
                return Optional.of(new Move(1, new Point(to.x() - from.x(), to.y() - from.y())));
            }
            return Optional.of(new Move(scale, Point.ZERO))
                    .filter(scaled ->
                            scaled.of(Box.of(from)).equals(Box.of(to)) && now.height() == was.height() * scale);
        });
    }

    /** Whether the drawing could have been redrawn where this move puts it: on neither axis have both edges gone one way. */
    private static boolean explains(Move move, Pairing pairing, int i) {
        Art now = pairing.fresh.art(pairing.old.partner(i));
        Box to = Box.of(now.visible());
        return now.isBlank()
                || pairing.old
                        .drawing(i)
                        .map(Drawing::area)
                        .filter(area -> !area.isEmpty())
                        .map(area -> move.of(Box.of(area)))
                        .map(from -> (to.x() - from.x()) * (to.x() + to.width() - from.x() - from.width()) <= 0
                                && (to.y() - from.y()) * (to.y() + to.height() - from.y() - from.height()) <= 0)
                        .orElse(true);
    }

    /** The move that keeps the middle of the lowest edge: of the drawing where it is known, and else of the canvas. */
    private static Move byFeet(Pairing pairing, int i) {
        Art now = pairing.fresh.art(pairing.old.partner(i));
        Optional<Rect> drawn =
                pairing.old.drawing(i).map(Drawing::area).filter(area -> !area.isEmpty() && !now.isBlank());
        Rect from = drawn.orElse(pairing.old.art(i).bounds());
        Rect to = drawn.isPresent() ? now.visible() : now.bounds();
        int across = to.x() - from.x() + (to.width() - from.width()) / 2;
        return new Move(1, new Point(across, to.bottom() - from.bottom()));
    }

    private static List<Rect> canvases(Pairing pairing, int i) {
        return List.of(
                pairing.old.art(i).bounds(),
                pairing.fresh.art(pairing.old.partner(i)).bounds());
    }
}
