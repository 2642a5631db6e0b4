package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;

/** Lists the ways to cut one axis of an image that are worth weighing. */
final class Axis {
    private static final int SMALLEST_CELL = 6;
    private static final int WIDEST_GUTTER = 16;
    private static final int SHORTLIST = 24;

    private final Profile profile;
    private final Seams seams;
    private final Evidence evidence;
    private final @Nullable Integer margin;
    private final @Nullable Integer spacing;

    /** A margin or a spacing that is given is kept. */
    Axis(Profile profile, @Nullable Integer margin, @Nullable Integer spacing) {
        this.profile = profile;
        this.seams = new Seams(profile);
        this.evidence = new Evidence(profile, seams);
        this.margin = margin;
        this.spacing = spacing;
    }

    Evidence evidence() {
        return evidence;
    }

    /** The cuts with the best seams, those that divide the axis, those with a cell that something else suggests, and no cut. */
    List<Cuts> candidates(Set<Integer> suggested) {
        Map<Cuts, Double> all = new LinkedHashMap<>();
        for (int m : choices(margin)) {
            for (int s : choices(spacing)) {
                Progress.stopIfCancelled();
                for (int cell = suggested.stream().reduce(SMALLEST_CELL, Math::min);
                        m + 2 * cell + s <= profile.size();
                        cell++) {
                    fitted(m, s, cell).ifPresent(cuts -> all.put(cuts, evidence.atAGlance(cuts)));
                }
            }
        }
        // Cuts that differ only in what they call a gutter give the same frames, so the best stands for all.
        Set<List<Integer>> seen = new HashSet<>();
        Stream<Cuts> best = all.keySet().stream()
                .sorted(Comparator.comparing(all::get, Comparator.reverseOrder()))
                .filter(cuts -> seen.add(List.of(cuts.pitch(), cuts.count())))
                .limit(SHORTLIST);
        Stream<Cuts> usual = all.keySet().stream()
                .filter(cuts -> suggested.contains(cuts.cell())
                        || (isStated(cuts.margin(), cuts.spacing()) && cuts.fit() == Cuts.Fit.EXACT));
        return Stream.of(best, usual, Stream.of(uncut()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** The whole axis as one cell. */
    private Cuts uncut() {
        int m = requireNonNullElse(margin, 0);
        return new Cuts(m, requireNonNullElse(spacing, 0), Math.max(1, profile.size() - 2 * m), 1, Cuts.Fit.EXACT);
    }

    /** These cuts with the gutter of the other axis, where that gives the same frames. */
    Optional<Cuts> withGutterOf(Cuts other, Cuts cuts) {
        int m = other.margin();
        int s = other.spacing();
        if (!other.hasGutter() || (margin != null && margin != m) || (spacing != null && spacing != s)) {
            return Optional.empty();
        }
        int cell = cuts.count() == 1 ? profile.size() - 2 * m : cuts.pitch() - s;
        return cell < SMALLEST_CELL
                ? Optional.empty()
                : fitted(m, s, cell).filter(same -> same.count() == cuts.count());
    }

    /** One cell that ends where the art does, for a strip whose image was padded. */
    Cuts trimmed() {
        Cuts whole = uncut();
        int cell = evidence.inkEnd() - whole.margin();
        return cell < SMALLEST_CELL || cell >= whole.cell() || !profile.isPowerOfTwo()
                ? whole
                : new Cuts(whole.margin(), whole.spacing(), cell, 1, Cuts.Fit.PADDED);
    }

    /** Where the margin or the spacing is a guess, it must look like one, and the cells must end with the image. */
    private Optional<Cuts> fitted(int m, int s, int cell) {
        int size = profile.size();
        int pitch = cell + s;
        boolean stated = isStated(m, s);
        Cuts cuts;
        if ((size - 2 * m + s) % pitch == 0) {
            cuts = new Cuts(m, s, cell, (size - 2 * m + s) / pitch, Cuts.Fit.EXACT);
        } else {
            int count = (size - m + s) / pitch;
            int left = size - m + s - count * pitch;
            Cuts.Fit fit = left == 0 || left == s
                    ? Cuts.Fit.OPEN_ENDED
                    : size - left >= evidence.inkEnd() ? Cuts.Fit.PADDED : Cuts.Fit.RAGGED;
            if (fit != Cuts.Fit.OPEN_ENDED && (!stated || (fit == Cuts.Fit.RAGGED && count < 3))) {
                return Optional.empty();
            }
            cuts = new Cuts(m, s, cell, count, fit);
        }
        return cuts.count() > 0 && (stated || guttersShow(cuts)) ? Optional.of(cuts) : Optional.empty();
    }

    private boolean guttersShow(Cuts cuts) {
        int end = cuts.start(cuts.count()) - cuts.spacing();
        return seams.isGutter(0, cuts.margin(), cuts)
                && seams.isGutter(end, profile.size() - end, cuts)
                && IntStream.range(1, cuts.count())
                        .allMatch(i -> seams.isGutter(cuts.start(i) - cuts.spacing(), cuts.spacing(), cuts));
    }

    private boolean isStated(int m, int s) {
        return (m == 0 || margin != null) && (s == 0 || spacing != null);
    }

    private int[] choices(@Nullable Integer given) {
        return given != null
                ? new int[] {given}
                : IntStream.rangeClosed(0, WIDEST_GUTTER).toArray();
    }
}
