package spritestage.format.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores a way to cut one axis, as the logarithm of its odds. A cut is good when it parts much less art than a cut through the cells beside it would, and when the cells resemble each other. Both are summed over the cuts and divided by the root of their number, as in a t-test. That ranks the true cell above both its double, which misses good cuts, and its half, which adds bad ones.
 *
 * <p>The weights are rounded from a logistic regression, which the manual's page on formats describes.
 */
final class Evidence {
    private static final double SEAMS = 1.4;
    private static final double MEAN_SEAM = -1;
    private static final double PARTS_ART = -3;
    private static final double NO_CUT_IN_ART = -5;
    private static final double VISIBLE_GUTTER = 2.5;
    private static final double LIKENESS = 3;
    private static final double LIKER_THAN_A_LINE_OFF = 1;
    private static final double SECOND_CELL_IS_LIKER = 3;
    private static final double EMPTY_CELLS = -1.5;
    private static final double DRIFT = -10;
    private static final double ROOMY_YET_PADDED = -3.5;
    private static final double SMALL_CELL = -2.5;
    private static final double ROUND_CELL = 0.5;
    private static final double GUTTER = -3;
    private static final double GUTTER_LINE = -0.15;
    private static final double OPEN_ENDED = -1;
    private static final double PADDED_TO_POWER_OF_TWO = 2;
    private static final double PADDED = -3.5;
    private static final double RAGGED = -7;

    /** The quality below which a cut parts art that belongs together. */
    private static final double CLEAN_CUT = 0.75;

    private final Profile profile;
    private final Seams seams;
    private final int inkStart;
    private final int inkEnd;
    private final Map<Integer, Double> unlikeness = new HashMap<>();
    private final Map<Cuts, Double> scores = new HashMap<>();

    /** The cuts that have art on both sides: how many, their summed quality, and how many of them part some. */
    private record InnerCuts(int count, double quality, int parting, boolean gutterShows) {}

    /** The lines of a cell that hold art, counted from the cell's start. */
    private record Ink(int cell, int from, int to) {
        double middle() {
            return (from + to) / 2.0;
        }
    }

    Evidence(Profile profile, Seams seams) {
        this.profile = profile;
        this.seams = seams;
        IntSummaryStatistics inked = IntStream.range(0, profile.size())
                .filter(line -> profile.ink[line] > 0)
                .summaryStatistics();
        inkStart = inked.getCount() == 0 ? 0 : inked.getMin();
        inkEnd = inked.getCount() == 0 ? 0 : inked.getMax() + 1;
    }

    /** The line after the last that has art. */
    int inkEnd() {
        return inkEnd;
    }

    double score(Cuts cuts) {
        return scores.computeIfAbsent(cuts, unused -> atAGlance(cuts) + (cuts.count() == 1 ? 0 : ofCells(cuts)));
    }

    /** The part of the score that compares no pixels, and is cheap enough to work out for every way to cut. */
    double atAGlance(Cuts cuts) {
        double shape = (cuts.hasGutter() ? GUTTER + GUTTER_LINE * (cuts.margin() + cuts.spacing()) : 0)
                + (cuts.cell() % 16 == 0 && (cuts.cell() <= 96 || cuts.cell() % 64 == 0) ? ROUND_CELL : 0);
        return cuts.count() == 1
                ? shape
                : shape + SMALL_CELL * Math.max(0, Math.log(16.0 / cuts.cell())) + ofFit(cuts) + ofSeams(cuts);
    }

    /** Whether the cuts part next to no art. */
    boolean isClean(Cuts cuts) {
        InnerCuts inner = innerCuts(cuts);
        return cuts.fit() != Cuts.Fit.RAGGED && inner.parting * 4 <= inner.count;
    }

    private double ofFit(Cuts cuts) {
        return switch (cuts.fit()) {
            case EXACT -> 0;
            case OPEN_ENDED -> OPEN_ENDED;
            case PADDED -> profile.isPowerOfTwo() ? PADDED_TO_POWER_OF_TWO : PADDED;
            case RAGGED -> RAGGED;
        };
    }

    private double ofSeams(Cuts cuts) {
        InnerCuts inner = innerCuts(cuts);
        return inner.count == 0
                ? NO_CUT_IN_ART
                : SEAMS * inner.quality / seams.noise() / Math.sqrt(inner.count)
                        + (MEAN_SEAM * inner.quality + PARTS_ART * inner.parting) / inner.count
                        + (inner.gutterShows
                                ? VISIBLE_GUTTER * (cuts.hasEvenBorders() ? Math.sqrt(inner.count) : 1)
                                : 0);
    }

    private InnerCuts innerCuts(Cuts cuts) {
        int count = 0;
        double sum = 0;
        int parting = 0;
        // Ink on one side of the gutters only is more likely art that ends in straight lines.
        boolean inkBefore = false;
        boolean inkAfter = false;
        int spacing = cuts.spacing();
        for (int end = cuts.start(1) - spacing;
                end + spacing < inkEnd && end <= cuts.start(cuts.count()) - spacing;
                end += cuts.pitch()) {
            if (end > inkStart && (end < cuts.start(cuts.count()) - spacing || cuts.fit() == Cuts.Fit.RAGGED)) {
                double quality = seams.quality(end, spacing, cuts.cell());
                sum += quality;
                count++;
                parting += quality < CLEAN_CUT && seams.weakestTie(end, spacing) > 0 ? 1 : 0;
                inkBefore |= spacing > 0 && profile.ink[end] > 0;
                inkAfter |= spacing > 0 && profile.ink[end + spacing - 1] > 0;
            }
        }
        return new InnerCuts(count, sum, parting, inkBefore && inkAfter);
    }

    private double ofCells(Cuts cuts) {
        List<Ink> drawn = inkOfCells(cuts);
        if (drawn.isEmpty()) {
            return EMPTY_CELLS;
        }
        // Empty cells at the end of a texture's size are padding too.
        int expected = profile.isPowerOfTwo() ? drawn.get(drawn.size() - 1).cell + 1 : cuts.count();
        double empty = EMPTY_CELLS * (1 - (double) drawn.size() / expected);
        return drawn.size() == 1 ? empty : empty + ofLikeness(cuts.pitch(), drawn.size()) + ofPlaces(cuts, drawn);
    }

    private double ofLikeness(int pitch, int drawn) {
        int off = Math.max(2, pitch / 5);
        double here = unlikeness(pitch);
        return LIKENESS
                        * Math.sqrt(drawn - 1.0)
                        * logWithin((unlikeness(pitch - off) + unlikeness(pitch + off)) / 2 / here, -0.5, 2.5)
                + LIKER_THAN_A_LINE_OFF
                        * logWithin(Math.min(unlikeness(pitch - 1), unlikeness(pitch + 1)) / here, -1, 1)
                + (drawn < 4 ? 0 : SECOND_CELL_IS_LIKER * logWithin(unlikeness(2 * pitch) / here, -1, 0));
    }

    /** Under a cell that is a little off, the art slides. Someone who pads an image has made its cells tight first. */
    private static double ofPlaces(Cuts cuts, List<Ink> drawn) {
        double middle = drawn.stream().mapToDouble(Ink::middle).average().orElseThrow();
        double drift = drawn.stream()
                .mapToDouble(ink -> Math.abs(ink.middle() - middle))
                .average()
                .orElseThrow();
        int room = cuts.cell()
                - drawn.stream().mapToInt(Ink::to).max().orElseThrow()
                + drawn.stream().mapToInt(Ink::from).min().orElseThrow();
        return DRIFT * drift / cuts.cell()
                + (cuts.fit() == Cuts.Fit.PADDED ? ROOMY_YET_PADDED * Math.min(1, 10.0 * room / cuts.cell()) : 0);
    }

    private List<Ink> inkOfCells(Cuts cuts) {
        List<Ink> drawn = new ArrayList<>();
        for (int cell = 0; cell < cuts.count(); cell++) {
            int start = cuts.start(cell);
            IntSummaryStatistics inked = IntStream.range(0, Math.min(cuts.cell(), profile.size() - start))
                    .filter(line -> profile.ink[start + line] > 0)
                    .summaryStatistics();
            if (inked.getCount() > 0) {
                drawn.add(new Ink(cell, inked.getMin(), inked.getMax() + 1));
            }
        }
        return drawn;
    }

    /** Never quite 0, so that ratios of it stay finite. */
    private double unlikeness(int shift) {
        return 0.02
                + unlikeness.computeIfAbsent(Math.max(1, shift), lines -> profile.unlikeness(lines, inkStart, inkEnd));
    }

    private static double logWithin(double ratio, double least, double most) {
        return Math.max(least, Math.min(most, Math.log(ratio)));
    }
}
