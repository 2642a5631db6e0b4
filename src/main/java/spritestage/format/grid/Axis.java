package spritestage.format.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Scores the ways to cut one axis of an image.
 *
 * <p>A cut is good when it parts much less art than a cut through the cells beside it would. The cuts' qualities are
 * summed and divided by the root of their number, as in a t-test. That ranks the true cell above both its double,
 * which misses good cuts, and its half, which adds bad ones. Frames also resemble their neighbours, which counts too.
 */
final class Axis {
    private static final int SMALLEST_CELL = 6;
    private static final int SHORTLIST = 12;
    /** The score of not cutting at all, which a cut must beat. */
    private static final double UNCUT = 1.6;
    /** How much a grid is doubted for leaving part of a cell over. */
    private static final double RAGGED_SHARE = 0.7;

    private static final double LIKENESS_WEIGHT = 2;
    private static final double GUTTER_EVIDENCE = 1;
    private static final double CLEAN_CUT = 0.75;

    private final Profile profile;
    /** Running totals over the lines that hold new art, for the typical tie in any range. */
    private final long[] tieTotals;

    private final int[] lineTotals;
    private final int firstInk;
    private final int lastInk;
    private final double noise;
    private final Map<Integer, Double> unlikeness = new HashMap<>();

    /** One way to cut the axis. It is clean when its cuts part next to no art. */
    record Cuts(int cell, int count, double score, boolean clean) {}

    Axis(Profile profile) {
        this.profile = profile;
        int size = profile.size();
        tieTotals = new long[size + 1];
        lineTotals = new int[size + 1];
        for (int line = 0; line < size; line++) {
            // The copied lines of enlarged art would make every other cut look good.
            boolean counts = profile.ink[line] > 0 && !profile.repeats[line];
            tieTotals[line + 1] = tieTotals[line] + (counts ? profile.ties[line] : 0);
            lineTotals[line + 1] = lineTotals[line] + (counts ? 1 : 0);
        }
        IntSummaryStatistics inked =
                IntStream.range(0, size).filter(line -> profile.ink[line] > 0).summaryStatistics();
        firstInk = inked.getMin();
        lastInk = inked.getMax();
        double variance = IntStream.range(1, size)
                .filter(line -> lineTotals[line + 1] > lineTotals[line])
                .mapToDouble(line -> quality(line, 0, 16))
                .map(quality -> quality * quality)
                .average()
                .orElse(1);
        noise = Math.max(0.12, Math.min(0.4, Math.sqrt(variance)));
    }

    /** The best ways to cut with this margin and spacing. Where those are only guesses, the cells must fit exactly. */
    List<Cuts> cuts(int margin, int spacing, boolean given) {
        int span = profile.size() - 2 * margin + spacing;
        if (!given && !(isGutter(0, margin) && isGutter(profile.size() - margin, margin))) {
            return List.of();
        }
        List<Cuts> all = new ArrayList<>();
        for (int pitch = Math.max(spacing + 1, Math.min(span, SMALLEST_CELL + spacing)); pitch <= span; pitch++) {
            if (span % pitch == 0 || (given && span / pitch >= 3)) {
                score(margin, spacing, pitch, span, given).ifPresent(all::add);
            }
        }
        // Likeness is the costly part, so only the shortlist gets it. The uncut axis is always an option.
        all.sort(Comparator.comparingDouble(Cuts::score).reversed());
        return IntStream.range(0, all.size())
                .filter(i -> i < SHORTLIST || all.get(i).count == 1)
                .mapToObj(all::get)
                .map(cuts -> withLikeness(cuts, spacing))
                .toList();
    }

    private Optional<Cuts> score(int margin, int spacing, int pitch, int span, boolean given) {
        int cell = pitch - spacing;
        int count = span / pitch;
        if (count == 1) {
            return Optional.of(new Cuts(cell, 1, UNCUT + roundness(cell), true));
        }
        double sum = 0;
        int cuts = 0;
        int parting = 0;
        boolean gutterShows = false;
        for (int end = margin + cell; end + spacing < profile.size() - margin; end += pitch) {
            if (!given && !isGutter(end, spacing)) {
                return Optional.empty();
            }
            if (end > firstInk && end + spacing <= lastInk) {
                double quality = quality(end, spacing, cell);
                sum += quality;
                cuts++;
                parting += quality < CLEAN_CUT && weakestTie(end, spacing) > 0 ? 1 : 0;
                gutterShows |= spacing > 0 && profile.ink[end] + profile.ink[end + spacing - 1] > 0;
            }
        }
        double evidence = cuts == 0 ? 0 : sum / noise / Math.sqrt(cuts);
        double score = span % pitch == 0 ? evidence : evidence * RAGGED_SHARE - 1;
        return Optional.of(new Cuts(
                cell,
                count,
                score + roundness(cell) + (gutterShows ? GUTTER_EVIDENCE : 0),
                span % pitch == 0 && parting * 4 <= cuts));
    }

    /** 1 for a cut that parts nothing between two cells with art, 0 for one like any other, and less for a worse. */
    private double quality(int end, int spacing, int cell) {
        double typical = Math.min(typicalTie(end - cell + 1, end), typicalTie(end + spacing + 1, end + spacing + cell));
        long tie = weakestTie(end, spacing);
        if (typical == 0) {
            return tie == 0 ? 0 : -1;
        }
        double other = Math.max(typicalTie(end - cell + 1, end), typicalTie(end + spacing + 1, end + spacing + cell));
        // A sliver beside a whole sprite is more likely a piece of that sprite than a frame.
        return Math.max(-1, 1 - tie / typical) * (tie < typical ? Math.min(1, 0.4 + 2 * typical / other) : 1);
    }

    private long weakestTie(int end, int spacing) {
        return IntStream.rangeClosed(end, end + spacing)
                .mapToLong(line -> profile.ties[line])
                .min()
                .orElseThrow();
    }

    private double typicalTie(int from, int to) {
        int start = Math.max(0, Math.min(from, profile.size()));
        int stop = Math.min(to, profile.size());
        int lines = lineTotals[stop] - lineTotals[start];
        return lines <= 0 ? 0 : (double) (tieTotals[stop] - tieTotals[start]) / lines;
    }

    /** Whether these lines could lie between cells: blank, ruled, or copied outwards from the cells on either side. */
    private boolean isGutter(int from, int width) {
        if (from < 0 || from + width > profile.size()) {
            return false;
        }
        for (int i = 0; i < width; i++) {
            int line = from + i;
            boolean fromAfter = from == 0 || (from + width < profile.size() && i >= width / 2);
            boolean extruded = width <= 4
                    && (fromAfter ? line + 1 < profile.size() && profile.repeats[line + 1] : profile.repeats[line]);
            if (!profile.plain[line] && !extruded) {
                return false;
            }
        }
        return true;
    }

    private Cuts withLikeness(Cuts cuts, int spacing) {
        if (cuts.count == 1) {
            return cuts;
        }
        int pitch = cuts.cell + spacing;
        int off = Math.max(2, pitch / 5);
        double likeness =
                1 - unlikeness(pitch) / Math.max(0.01, (unlikeness(pitch - off) + unlikeness(pitch + off)) / 2);
        return new Cuts(
                cuts.cell,
                cuts.count,
                cuts.score + LIKENESS_WEIGHT * Math.max(-0.5, likeness) * Math.sqrt(cuts.count - 1.0),
                cuts.clean);
    }

    private double unlikeness(int shift) {
        return unlikeness.computeIfAbsent(Math.abs(shift), profile::unlikeness);
    }

    /** Artists favour cells of 8, 16, 24, 32 and so on. */
    private static double roundness(int cell) {
        if (cell % 16 == 0 && (cell <= 96 || cell % 64 == 0)) {
            return 0.4;
        }
        return cell % 8 == 0 && cell <= 96 ? 0.3 : 0;
    }
}
