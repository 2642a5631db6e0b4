package spritestage.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Cuts tiles out of a swatch: one whose opposite edges join, and others with its border. */
final class Quilt {
    /** Crops are tried at up to this many places along each side. */
    private static final int MOST_PLACES = 40;

    private static final int FINALISTS = 24;

    private final Pixels swatch;
    private final Pixels art;
    private final int cell;
    private final int overlap;
    private final Tone tone;

    /** A patch's mean colour, and how far its neighbouring pixels usually are from each other. */
    private record Tone(int mean, double grain, double gaps) {
        private static final int SAMPLES = 16;

        static Tone of(Pixels art, Rect area) {
            int[] sums = new int[5];
            for (int i = 0; i < SAMPLES * SAMPLES; i++) {
                // The rows are staggered, so that the samples do not all fall on a pattern's lines.
                int x = area.x() + (i * 7 % (SAMPLES * SAMPLES)) * (area.width() - 1) / (SAMPLES * SAMPLES);
                int y = area.y() + i * (area.height() - 1) / (SAMPLES * SAMPLES);
                int colour = art.at(x, y);
                sums[0] += Argb.red(colour);
                sums[1] += Argb.green(colour);
                sums[2] += Argb.blue(colour);
                sums[3] += Argb.distance(colour, art.at(x + 1, y + 1));
                sums[4] += 0xff - Argb.alpha(colour);
            }
            int count = SAMPLES * SAMPLES;
            return new Tone(
                    Argb.of(0xff, sums[0] / count, sums[1] / count, sums[2] / count),
                    (double) sums[3] / count,
                    (double) sums[4] / count);
        }

        /** The margins of a blank patch agree best of all, so a crop must also look like the whole picture. */
        double distance(Tone whole) {
            return Argb.distance(mean, whole.mean) + 2 * Math.abs(grain - whole.grain) + 8 * gaps;
        }
    }

    Quilt(Pixels swatch, int cell) {
        this.swatch = swatch;
        this.cell = cell;
        overlap = Math.max(3, cell / 4);
        art = widened(widened(swatch).transposed()).transposed();
        tone = Tone.of(art, art.bounds());
    }

    Pixels tile() {
        if (cell % swatch.width() == 0 && cell % swatch.height() == 0 && Seams.isSeamless(swatch)) {
            return Pixels.paint(cell, cell, (x, y) -> swatch.at(x % swatch.width(), y % swatch.height()));
        }
        return ranked(cell + overlap, this::cropCost).stream()
                .limit(FINALISTS)
                .map(crop -> Map.entry(crop, cropCost(crop) + 2 * stripes(art.crop(crop))))
                .min(Map.Entry.comparingByValue())
                .map(best -> wrapped(wrapped(art.crop(best.getKey()), Cut::path).transposed(), Cut::closedPath))
                .map(turned -> rolled(rolled(turned).transposed()))
                .orElseThrow();
    }

    /** The tile, and as many others as can be had up to the count. */
    List<Pixels> variants(Pixels tile, int count) {
        Set<Pixels> variants = new LinkedHashSet<>(List.of(tile));
        if (count > 1) {
            Tone own = Tone.of(tile, tile.bounds());
            ToDoubleFunction<Rect> cost = place ->
                    2 * borderMismatch(tile, place) + Tone.of(art, place).distance(own);
            List<Rect> used = new ArrayList<>();
            for (Rect crop : ranked(cell, cost)) {
                if (variants.size() < count
                        && used.stream()
                                .allMatch(other ->
                                        Math.abs(other.x() - crop.x()) + Math.abs(other.y() - crop.y()) >= overlap)) {
                    Progress.stopIfCancelled();
                    used.add(crop);
                    Pixels variant = withMiddle(tile, art.crop(nearby(crop, cost)));
                    if (variants.stream().allMatch(other -> differs(other, variant))) {
                        variants.add(variant);
                    }
                }
            }
        }
        return List.copyOf(variants);
    }

    /** Moved round a little, so that its edge falls between two columns that are alike, and on no line of the pattern. */
    private Pixels rolled(Pixels tile) {
        int shift = IntStream.range(0, overlap)
                .boxed()
                .min(Comparator.comparingDouble(x -> Seams.between(tile, Math.floorMod(x - 1, cell), x)))
                .orElseThrow();
        return Pixels.paint(cell, cell, (x, y) -> tile.at((x + shift) % cell, y));
    }

    private double cropCost(Rect crop) {
        return mismatch(art, crop.x(), crop.y(), crop.x() + cell, crop.y(), overlap, cell)
                + mismatch(art, crop.x(), crop.y(), crop.x(), crop.y() + cell, cell, overlap)
                + Tone.of(art, crop).distance(tone);
    }

    /** How far a patch's rows and columns stray from its mean colour, which shows as lines across a map. */
    private static double stripes(Pixels patch) {
        int mean = patch.shrunk(1, 1).at(0, 0);
        return Stream.of(patch.shrunk(1, patch.height()).transposed(), patch.shrunk(patch.width(), 1))
                .mapToDouble(line -> IntStream.range(0, line.width())
                        .map(x -> Argb.distance(line.at(x, 0), mean))
                        .max()
                        .orElse(0))
                .average()
                .orElse(0);
    }

    /** The cheapest of the crops that were stepped over around one. A pattern such as bricks must line up exactly. */
    private Rect nearby(Rect crop, ToDoubleFunction<Rect> cost) {
        int reach = 1 + (Math.max(art.width(), art.height()) - cell) / MOST_PLACES / 2;
        return new Rect(0, 0, 1, 1)
                .grown(reach).tiles(1).stream()
                        .map(shift -> crop.moved(shift.x(), shift.y()))
                        .filter(art.bounds()::contains)
                        .map(place -> Map.entry(place, cost.applyAsDouble(place)))
                        .min(Map.Entry.comparingByValue())
                        .orElseThrow()
                        .getKey();
    }

    /** Every square crop of a side, the cheapest first. */
    private List<Rect> ranked(int side, ToDoubleFunction<Rect> cost) {
        Map<Rect, Double> costs = new LinkedHashMap<>();
        for (int y = 0; y + side <= art.height(); y += 1 + (art.height() - side) / MOST_PLACES) {
            Progress.stopIfCancelled();
            for (int x = 0; x + side <= art.width(); x += 1 + (art.width() - side) / MOST_PLACES) {
                costs.computeIfAbsent(new Rect(x, y, side, side), cost::applyAsDouble);
            }
        }
        return costs.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The patch's right margin is laid over its left one, which leaves it a cell wide. */
    private Pixels wrapped(Pixels patch, Function<Cut, int[]> path) {
        Rect margin = new Rect(0, 0, overlap, patch.height());
        int[] cut = path.apply(new Cut(patch.crop(margin.moved(cell, 0)), patch.crop(margin)));
        return Pixels.paint(cell, patch.height(), (x, y) -> patch.at(x < cut[y] ? x + cell : x, y));
    }

    /** Art that is too narrow for a tile and its margin is continued with the strips of itself that fit best. */
    private Pixels widened(Pixels source) {
        int wanted = cell + overlap;
        if (source.width() < wanted && Seams.wraps(source)) {
            return Pixels.paint(2 * cell, source.height(), (x, y) -> source.at(x % source.width(), y));
        }
        Pixels wide = source;
        int joint = Math.min(overlap, Math.max(2, source.width() / 4));
        while (wide.width() < wanted) {
            Pixels before = wide;
            int end = before.width() - joint;
            Rect margin = new Rect(0, 0, joint, source.height());
            Pixels last = before.crop(margin.moved(end, 0));
            int from = IntStream.range(0, Math.max(1, (source.width() - joint) / 2))
                    .boxed()
                    .min(Comparator.comparingDouble(x -> mismatch(before, x, 0, end, 0, joint, source.height())))
                    .orElseThrow();
            int[] cut = new Cut(last, source.crop(margin.moved(from, 0))).path();
            wide = Pixels.paint(
                    Math.max(before.width() + 1, end + source.width() - from),
                    source.height(),
                    (x, y) -> x < end + cut[y]
                            ? before.at(x, y)
                            : source.at(Math.min(source.width() - 1, x - end + from), y));
        }
        return wide;
    }

    private Pixels withMiddle(Pixels tile, Pixels middle) {
        Rect margin = new Rect(0, 0, overlap, cell);
        List<int[]> cuts = Stream.<UnaryOperator<Pixels>>of(
                        side -> side,
                        Pixels::mirrored,
                        Pixels::transposed,
                        side -> side.transposed().mirrored())
                .map(turn -> new Cut(
                                turn.apply(tile).crop(margin),
                                turn.apply(middle).crop(margin))
                        .path())
                .toList();
        return Pixels.paint(cell, cell, (x, y) -> {
            boolean inside = x >= cuts.get(0)[y]
                    && cell - 1 - x >= cuts.get(1)[y]
                    && y >= cuts.get(2)[x]
                    && cell - 1 - y >= cuts.get(3)[x];
            return (inside ? middle : tile).at(x, y);
        });
    }

    private double borderMismatch(Pixels tile, Rect crop) {
        long sum = 0;
        int count = 0;
        int step = 1 + cell / 48;
        for (int depth = 0; depth < overlap; depth += step) {
            for (int along = 0; along < cell; along += step) {
                int far = cell - 1 - depth;
                sum += Argb.distance(tile.at(depth, along), art.at(crop.x() + depth, crop.y() + along));
                sum += Argb.distance(tile.at(far, along), art.at(crop.x() + far, crop.y() + along));
                sum += Argb.distance(tile.at(along, depth), art.at(crop.x() + along, crop.y() + depth));
                sum += Argb.distance(tile.at(along, far), art.at(crop.x() + along, crop.y() + far));
                count += 4;
            }
        }
        return (double) sum / count;
    }

    /** The mean distance between two parts of a picture. */
    private double mismatch(Pixels picture, int x, int y, int otherX, int otherY, int width, int height) {
        long sum = 0;
        int count = 0;
        int step = 1 + cell / 48;
        for (int row = 0; row < height; row += step) {
            for (int column = 0; column < width; column += step) {
                sum += Argb.distance(picture.at(x + column, y + row), picture.at(otherX + column, otherY + row));
                count++;
            }
        }
        return (double) sum / count;
    }

    /** Whether a twentieth of their pixels differ. */
    private boolean differs(Pixels one, Pixels other) {
        return IntStream.range(0, cell * cell)
                        .filter(i -> one.at(i % cell, i / cell) != other.at(i % cell, i / cell))
                        .count()
                > cell * cell / 20;
    }
}
