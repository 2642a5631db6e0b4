package spritestage.document.merge;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.Source;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.io.system.Parallel;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.sheet.Drawing;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;

/**
 * Works out which frame of a new import is which frame of the last one.
 *
 * <p>Names cannot be trusted first, because most exporters number frames by position. So the pixels decide: the same
 * drawing, then the same drawing in other colours, then a clear likeness. What is left goes by its name or its place,
 * and is marked as a guess.
 */
final class FrameMatcher {
    /** Frames that share a drawing give every shift between them a vote, up to this many. */
    private static final int MOST_VOTES = 64;

    /** This many frames that keep their outline and change inside show that the sheet was recoloured. */
    private static final int FEWEST_RECOLOURED = 3;

    private final Pairing pairing;
    private final ImportedFrames old;
    private final ImportedFrames fresh;

    private FrameMatcher(Pairing pairing) {
        this.pairing = pairing;
        this.old = pairing.old;
        this.fresh = pairing.fresh;
    }

    static Pairing match(Source source, Imported imported, Predicate<FrameId> isEdited) {
        FrameMatcher matcher = new FrameMatcher(new Pairing(source, imported.sheet()));
        if (imported.format().equals(SkinReader.NAME)) {
            // A character's frames are named for their pose, whatever it wears.
            matcher.pairing.pairBySteadyName(true);
        }
        if (!matcher.pairing.isDone()) {
            matcher.matchUnchanged();
        }
        if (!matcher.pairing.isDone()) {
            matcher.matchRedrawn(isEdited);
        }
        return matcher.pairing;
    }

    private void matchUnchanged() {
        Set<String> canvases = new HashSet<>(
                Parallel.map(fresh.positions().boxed().toList(), fresh::sha256, "Comparing frames", Progress.NONE));
        if (old.positions().mapToObj(old::sha256).allMatch(canvases::contains)) {
            EqualFrames.pair(pairing, (side, i) -> Optional.of(side.sha256(i)), (side, group) -> true);
        }
        if (pairing.isDone()) {
            return;
        }
        old.useRecovered(DrawingSearch.recover(old, fresh));
        Map<Point, Integer> votes = new HashMap<>();
        Set<Point> certain = new HashSet<>();
        countShifts(votes, certain);
        Point shift = votes.keySet().stream()
                .max(Comparator.<Point>comparingInt(one -> votes.getOrDefault(one, 0))
                        .thenComparingDouble(one -> -Math.hypot(one.x(), one.y()))
                        .thenComparingDouble(Point::x)
                        .thenComparingDouble(Point::y))
                .orElse(Point.ZERO);
        matchBy(Drawing::pixels, shift);
        matchBy(Drawing::pattern, shift);
        if (!shift.equals(Point.ZERO) && !certain.contains(shift)) {
            // A ball that moves along its canvas looks the same when it is shifted as when a frame is dropped.
            old.positions()
                    .filter(i -> !old.isFree(i) && canvases.contains(old.sha256(i)))
                    .forEach(pairing::doubt);
        }
    }

    /** How many frames each shift would explain. It is certain if a drawing that is there only once has made it. */
    private void countShifts(Map<Point, Integer> votes, Set<Point> certain) {
        pairing.forEachGroup(
                (side, i) -> side.drawing(i)
                        .filter(drawing -> !drawing.area().isEmpty())
                        .map(drawing -> drawing.pattern().isEmpty() ? drawing.pixels() : drawing.pattern()),
                (olds, news) -> {
                    Set<Point> from = olds.stream().map(i -> corner(old, i)).collect(Collectors.toSet());
                    Set<Point> to = news.stream().map(i -> corner(fresh, i)).collect(Collectors.toSet());
                    List<Point> shifts = (long) from.size() * to.size() > MOST_VOTES
                            ? Stream.concat(
                                            from.stream().filter(to::contains).map(place -> Point.ZERO),
                                            shiftsOfWholeGroup(from, to))
                                    .toList()
                            : from.stream()
                                    .flatMap(start -> to.stream().map(end -> end.minus(start)))
                                    .toList();
                    shifts.forEach(shift -> votes.merge(shift, 1, Integer::sum));
                    if (from.size() == 1 && to.size() == 1) {
                        certain.addAll(shifts);
                    }
                });
    }

    /** The votes for the shift between the first places of two groups, which is the one that would move them all. */
    private static Stream<Point> shiftsOfWholeGroup(Set<Point> from, Set<Point> to) {
        Comparator<Point> order = Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y);
        Point shift = Collections.min(to, order).minus(Collections.min(from, order));
        return from.stream()
                .filter(place -> !shift.equals(Point.ZERO) && to.contains(place.plus(shift)))
                .map(place -> shift);
    }

    /** First where the sheet's shift would put each drawing, and then anywhere. */
    private void matchBy(Function<Drawing, String> digest, Point shift) {
        BiFunction<ImportedFrames, Integer, Optional<String>> key =
                (side, i) -> side.drawing(i).map(digest).filter(text -> !text.isEmpty());
        // Drawings that differ only in what the digest leaves out cannot be told apart by it.
        BiPredicate<ImportedFrames, List<Integer>> oneDrawing =
                (side, group) -> group.stream().map(side::pixels).distinct().count() == 1;
        EqualFrames.pair(
                pairing,
                (side, i) -> key.apply(side, i)
                        .map(text -> Map.entry(text, corner(side, i).plus(side.equals(old) ? shift : Point.ZERO))),
                oneDrawing);
        EqualFrames.pair(pairing, key, oneDrawing);
    }

    private void matchRedrawn(Predicate<FrameId> isEdited) {
        SimilarFrames byDrawing = new SimilarFrames(pairing, isEdited, false);
        byDrawing.pair(false);
        SimilarFrames byCanvas = new SimilarFrames(pairing, isEdited, true);
        byCanvas.pair(false);
        matchOutlines();
        pairing.pairBySteadyName(false);
        NeighbouringFrames.pairFilledGaps(pairing);
        byDrawing.pair(true);
        byCanvas.pair(true);
        NeighbouringFrames.pair(pairing);
    }

    /** A front and a back can share an outline, so one is enough only where the sheet was recoloured. */
    private void matchOutlines() {
        int[] free = old.free().toArray();

        Set<String> outlines = fresh.free()
                .mapToObj(fresh::outline)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.toSet());
        long recoloured = old.positions()
                .filter(i -> old.isFree(i)
                        ? outlines.contains(old.outline(i))
                        : !old.pixels(i).equals(fresh.pixels(old.partner(i))))
                .count();
        if (recoloured >= Math.max(FEWEST_RECOLOURED, old.size() / 2)) {
            matchBy(Drawing::outline, Point.ZERO);
            Arrays.stream(free)
                    .filter(i ->
                            !old.isFree(i) && !pairing.isInPlace(i, old.partner(i)) && !areAlike(i, old.partner(i)))
                    .forEach(pairing::doubt);
        }
    }

    private boolean areAlike(int was, int now) {
        return Likeness.of(old.drawing(was).orElseThrow())
                        .distanceTo(Likeness.of(fresh.drawing(now).orElseThrow()))
                <= Likeness.ALIKE;
    }

    private static Point corner(ImportedFrames side, int i) {
        Rect area = side.drawing(i).orElseThrow().area();
        return new Point(area.x(), area.y());
    }
}
