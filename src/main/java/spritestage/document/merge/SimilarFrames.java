package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.sheet.FrameId;

/**
 * Pairs redrawn frames by their looks. The frames of one walk are all alike, so a pair is sure only when the two are
 * much more like each other than either is like any other frame.
 */
final class SimilarFrames {
    /** How much nearer than any rival a pair must be. One that has also kept its name or place needs less. */
    private static final double LEAD = 0.5;

    private static final double LEAD_IN_PLACE = 0.75;

    /** Two poses of one character can be as near as 0.08, and their whole canvases nearer still. */
    private static final double FARTHEST_SURE = 0.075;

    private static final double FARTHEST_SURE_CANVAS = 0.03;

    /** A canvas's thumbnail also changes when its drawing moves, so it needs a greater lead. */
    private static final double CANVAS_LEAD = 0.3;

    /** The comparisons that one pass may make, and more for each frame, so that its cost follows the number of frames. */
    private static final long COMPARISONS = 8_000_000;

    private static final long COMPARISONS_A_FRAME = 256;

    private final Pairing pairing;
    private final List<Integer> order;
    private final Looks old;
    private final Looks fresh;
    private final boolean ofCanvas;

    /** One side's frames, each with its likeness or null, and a number that equal drawings share. */
    private static final class Looks {
        final List<@Nullable Likeness> likenesses = new ArrayList<>();
        final int[] drawings;

        Looks(ImportedFrames side, boolean ofCanvas) {
            side.positions()
                    .forEach(i -> likenesses.add(
                            ofCanvas
                                    ? Likeness.ofCanvas(side.art(i))
                                    : side.drawing(i).map(Likeness::of).orElse(null)));
            Map<String, Integer> first = new HashMap<>();
            drawings = side.positions()
                    .map(i -> first.computeIfAbsent(side.pixels(i), unused -> i))
                    .toArray();
        }

        double distance(Likeness from, int to) {
            Likeness likeness = likenesses.get(to);
            return likeness == null ? Double.POSITIVE_INFINITY : from.distanceTo(likeness);
        }
    }

    /** The frames that hold edits are compared first, since in a vast sheet not all can be. */
    SimilarFrames(Pairing pairing, Predicate<FrameId> isEdited, boolean ofCanvas) {
        this.pairing = pairing;
        this.ofCanvas = ofCanvas;
        this.order = pairing.old
                .free()
                .boxed()
                .sorted(Comparator.comparing(
                        i -> !isEdited.test(pairing.old.frame(i).id())))
                .toList();
        this.old = new Looks(pairing.old, ofCanvas);
        this.fresh = new Looks(pairing.fresh, ofCanvas);
    }

    /** With {@code guessing}, frames that are each other's nearest are paired even with no clear lead. */
    void pair(boolean guessing) {
        int each = pairing.old.size() + pairing.fresh.size();
        order.stream()
                .filter(pairing.old::isFree)
                .limit(COMPARISONS / each + COMPARISONS_A_FRAME)
                .forEachOrdered(i -> pairWithNearest(i, guessing));
    }

    private void pairWithNearest(int was, boolean guessing) {
        Likeness before = old.likenesses.get(was);
        if (before == null) {
            return;
        }
        Progress.stopIfCancelled();
        int[] free = pairing.fresh.free().toArray();
        double[] distances =
                Arrays.stream(free).mapToDouble(i -> fresh.distance(before, i)).toArray();
        double least = Arrays.stream(distances).min().orElse(Double.POSITIVE_INFINITY);
        if (least > Likeness.ALIKE) {
            return;
        }
        int[] nearest = IntStream.range(0, free.length)
                .filter(i -> distances[i] <= least)
                .map(i -> free[i])
                .toArray();
        int now = Arrays.stream(nearest)
                .filter(i -> pairing.isInPlace(was, i))
                .findFirst()
                .orElse(nearest[0]);
        if (ofCanvas && !canvasSaysMore(was, now)) {
            return;
        }
        Likeness after = requireNonNull(fresh.likenesses.get(now));
        double rival = DoubleStream.concat(
                        IntStream.range(0, free.length)
                                .filter(i -> fresh.drawings[free[i]] != fresh.drawings[now])
                                .mapToDouble(i -> distances[i]),
                        pairing.old
                                .positions()
                                .filter(i ->
                                        old.drawings[i] != old.drawings[was] && (!guessing || pairing.old.isFree(i)))
                                .mapToDouble(i -> old.distance(after, i)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        boolean inPlace = pairing.isInPlace(was, now);
        boolean hasTwin = nearest.length > 1
                || pairing.old.free().anyMatch(i -> i != was && old.drawings[i] == old.drawings[was]);
        boolean clear = least < rival * (ofCanvas ? CANVAS_LEAD : inPlace ? LEAD_IN_PLACE : LEAD)
                && least <= (ofCanvas ? FARTHEST_SURE_CANVAS : FARTHEST_SURE);
        if (guessing ? least <= rival && pairing.keepsAClip(was, now) : clear) {
            pairing.pair(was, now, !guessing && (inPlace || !hasTwin));
        }
    }

    /** Where the visible pixels are known and have kept their size, their own likeness has had the say. */
    private boolean canvasSaysMore(int was, int now) {
        Rect area = pairing.fresh.art(now).visible();
        return pairing.old.art(was).bounds().equals(pairing.fresh.art(now).bounds())
                && pairing.old
                        .drawing(was)
                        .filter(drawing -> drawing.area().hasSizeOf(area))
                        .isEmpty();
    }
}
