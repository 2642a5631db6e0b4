package spritestage.format.grid;

import java.util.stream.IntStream;

/** Judges the places along one axis at which an image might be cut, by how much art a cut there would part. */
final class Seams {
    private static final int WIDEST_EXTRUSION = 4;

    private final Profile profile;

    /** Running totals over the lines that hold new art, for the typical tie in any range. */
    private final long[] tieTotals;

    private final int[] lineTotals;
    private final double noise;

    /** Whether so many lines are copies that a copied line is little sign of a gutter. */
    private final boolean enlarged;

    Seams(Profile profile) {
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
        enlarged = 3L * lineTotals[size]
                < 2 * IntStream.of(profile.ink).filter(ink -> ink > 0).count();
        double variance = IntStream.range(1, size)
                .filter(line -> lineTotals[line + 1] > lineTotals[line])
                .mapToDouble(line -> quality(line, 0, 16))
                .map(quality -> quality * quality)
                .average()
                .orElse(1);
        noise = Math.max(0.12, Math.min(0.4, Math.sqrt(variance)));
    }

    /** How far from 0 the quality of a cut at random is. */
    double noise() {
        return noise;
    }

    /** 1 for a cut that parts nothing between two cells with art, 0 for one like any other, and less for a worse. */
    double quality(int end, int spacing, int cell) {
        double before = typicalTie(end - cell + 1, end);
        double after = typicalTie(end + spacing + 1, end + spacing + cell);
        double typical = Math.min(before, after);
        long tie = weakestTie(end, spacing);
        if (typical == 0) {
            return tie == 0 ? 0 : -1;
        }
        // A sliver beside a whole sprite is more likely a piece of that sprite than a frame.
        return Math.max(-1, 1 - tie / typical)
                * (tie < typical ? Math.min(1, 0.4 + 2 * typical / Math.max(before, after)) : 1);
    }

    long weakestTie(int end, int spacing) {
        long weakest = Long.MAX_VALUE;
        for (int line = end; line <= end + spacing; line++) {
            weakest = Math.min(weakest, profile.ties[line]);
        }
        return weakest;
    }

    /** Whether these lines could lie between cells: blank, ruled, or copied outwards from the cells on either side. */
    boolean isGutter(int from, int width, Cuts cuts) {
        if (from < 0 || from + width > profile.size()) {
            return false;
        }
        for (int i = 0; i < width; i++) {
            int line = from + i;
            boolean fromAfter = from == 0 || (from + width < profile.size() && i >= width / 2);
            boolean extruded = (!enlarged || cuts.hasEvenBorders())
                    && width <= WIDEST_EXTRUSION
                    && (fromAfter ? line + 1 < profile.size() && profile.repeats[line + 1] : profile.repeats[line]);
            if (!profile.plain[line] && !extruded) {
                return false;
            }
        }
        return true;
    }

    private double typicalTie(int from, int to) {
        int start = Math.max(0, Math.min(from, profile.size()));
        int stop = Math.min(to, profile.size());
        int lines = lineTotals[stop] - lineTotals[start];
        return lines <= 0 ? 0 : (double) (tieTotals[stop] - tieTotals[start]) / lines;
    }
}
