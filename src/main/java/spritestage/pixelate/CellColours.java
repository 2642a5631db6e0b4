package spritestage.pixelate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Reads one colour from each cell of a grid. */
final class CellColours {
    private static final int MOST_SAMPLES_ACROSS = 5;
    /** A cell that the picture's edge cuts to less than this share is no pixel of the art. */
    private static final double LEAST_SHARE = 0.45;
    /** Alpha within this of none or of full is an imperfect cut-out, and not translucency. */
    private static final int ALPHA_SLACK = 48;

    /** Larger cells are deblurred from a sample of their pixels, with at least this many across each. */
    private static final int LEAST_SOLVED_ACROSS = 7;
    /** The difference between neighbouring cells that counts half as much as an edge. */
    private static final int RIPPLE = 30;

    private final Pixels seen;
    private final Pixels colours;
    private final boolean exact;

    CellColours(Pixels picture, PixelGrid grid) {
        boolean clearCentres = grid.pitch() - 5 * grid.blur() >= 3;
        int[] across = wholeCells(grid.across(), grid.area().width());
        int[] down = wholeCells(grid.down(), grid.area().height());
        Rect whole = new Rect(across[0], down[0], across[1] - across[0], down[1] - down[0]);
        if (grid.isCrisp() || clearCentres) {
            seen = medians(picture, grid).crop(whole);
            // Only a checkerboard's two tones may be missing from the cells of a picture that has no other colours.
            int most = Colours.count(seen, Integer.MAX_VALUE) + 2;
            exact = grid.isCrisp() && Colours.count(picture, most + 1) <= most;
            colours = exact ? seen : seen.mapped(CellColours::firmed);
        } else {
            // A smooth enlargement leaves each cell's own colour at its centre, and a blur does not. The two can look
            // alike, but the wrong reading leaves ripples where the art is flat.
            exact = false;
            seen = centreColours(picture, grid).crop(whole);
            Stream<UnaryOperator<Blur>> readings =
                    grid.isBlocky() ? Stream.of(blur -> blur) : Stream.of(blur -> blur, Blur::asBlocky);
            colours = Stream.concat(
                            Stream.of(seen),
                            readings.map(
                                    reading -> deblurred(picture, grid, reading).crop(whole)))
                    .min(Comparator.comparingDouble(CellColours::roughness))
                    .orElseThrow()
                    .mapped(CellColours::firmed);
        }
    }

    /** Whether the colours are those that the art was drawn with, untouched by blur or noise. */
    boolean areExact() {
        return exact;
    }

    Pixels colours() {
        return colours;
    }

    /**
     * The cells as near to the backdrop as they may truly be. Blur mixes the subject into the cells beside it, and undoing
     * it can overshoot, so the truth lies between the colour that is seen and the one that was worked out.
     */
    Pixels nearestTo(BackdropTones tones) {
        return Pixels.paint(colours.width(), colours.height(), (x, y) -> {
            int nearest = colours.at(x, y);
            for (int quarters = 0; quarters < 4 && nearest != 0 && nearest != seen.at(x, y); quarters++) {
                int between = Colours.blend(colours.at(x, y), seen.at(x, y), (quarters + 1) / 4.0);
                nearest = tones.distance(between) < tones.distance(nearest) ? between : nearest;
            }
            return nearest;
        });
    }

    /** The first cell that is wide enough to count, and the one after the last. */
    private static int[] wholeCells(AxisGrid axis, int length) {
        int last = axis.cuts().length;
        double least = LEAST_SHARE * axis.pitch();
        int first = last > 0 && axis.start(1, length) < least ? 1 : 0;
        return new int[] {first, last > first && length - axis.start(last, length) < least ? last : last + 1};
    }

    /** The median of each cell's centre, which neither a stray edge nor a speck moves. */
    private static Pixels medians(Pixels picture, PixelGrid grid) {
        Rect area = grid.area();
        int[][] xs = centres(grid.across(), area.width(), grid.blur());
        int[][] ys = centres(grid.down(), area.height(), grid.blur());
        int[] samples = new int[MOST_SAMPLES_ACROSS * MOST_SAMPLES_ACROSS];
        return Pixels.paint(xs.length, ys.length, (column, row) -> {
            Progress.stopIfCancelled();
            int visible = 0;
            for (int y : ys[row]) {
                for (int x : xs[column]) {
                    samples[visible] = picture.at(area.x() + x, area.y() + y);
                    visible += samples[visible] == 0 ? 0 : 1;
                }
            }
            return 2 * visible < xs[column].length * ys[row].length ? 0 : Colours.median(samples, visible);
        });
    }

    /** The colour at each cell's very centre, between the four pixels around it. */
    private static Pixels centreColours(Pixels picture, PixelGrid grid) {
        Rect area = grid.area();
        return Pixels.paint(grid.across().cuts().length + 1, grid.down().cuts().length + 1, (column, row) -> {
            double x = Math.max(0, Math.min(area.width() - 1, grid.across().centre(column) - 0.5));
            double y = Math.max(0, Math.min(area.height() - 1, grid.down().centre(row) - 0.5));
            double[] sum = new double[4];
            for (int corner = 0; corner < 4; corner++) {
                int colour = picture.at(area.x() + (int) x + corner % 2, area.y() + (int) y + corner / 2);
                double weight = (corner % 2 == 0 ? 1 - x % 1 : x % 1) * (corner / 2 == 0 ? 1 - y % 1 : y % 1);
                for (int channel = 0; channel < 4; channel++) {
                    sum[channel] += weight * Colours.channel(colour, channel);
                }
            }
            return Colours.ofChannels(sum[0], sum[1], sum[2], sum[3]);
        });
    }

    /** For each cell, a few places that are clear of its blurred edges. */
    private static int[][] centres(AxisGrid axis, int length, double blur) {
        int[][] places = new int[axis.cuts().length + 1][];
        for (int cell = 0; cell < places.length; cell++) {
            double from = axis.start(cell, length);
            double width = axis.start(cell + 1, length) - from;
            double clear = Math.max(0, Math.min(0.7 * width, width - 4 * blur));
            int count = (int) Math.max(1, Math.min(MOST_SAMPLES_ACROSS, clear));
            places[cell] = IntStream.range(0, count)
                    .map(i -> (int) (from + width / 2 + clear * ((i + 0.5) / count - 0.5)))
                    .map(place -> Math.max(0, Math.min(length - 1, place)))
                    .toArray();
        }
        return places;
    }

    /** The colours that, once blurred as the picture was, come nearest to it. */
    private static Pixels deblurred(Pixels picture, PixelGrid grid, UnaryOperator<Blur> reading) {
        Rect area = grid.area();
        int step = (int) Math.max(1, grid.pitch() / LEAST_SOLVED_ACROSS);
        Pixels sample = Pixels.paint(
                (area.width() + step - 1) / step,
                (area.height() + step - 1) / step,
                (x, y) -> picture.at(area.x() + step * x, area.y() + step * y));
        CellBasis across = basis(grid.across(), reading, step, sample.width());
        CellBasis down = basis(grid.down(), reading, step, sample.height());
        CellBasis chromaAcross = basis(grid.chromaAcross(), reading, step, sample.width());
        CellBasis chromaDown = basis(grid.chromaDown(), reading, step, sample.height());
        double[][] luma = solved(sample, Colours.LUMA, across, down);
        double[][] blue = solved(sample, Colours.BLUE_CHROMA, chromaAcross, chromaDown);
        double[][] red = solved(sample, Colours.RED_CHROMA, chromaAcross, chromaDown);
        double[][] alpha = sample.isOpaque() ? null : solved(sample, Colours.ALPHA, across, down);
        return Pixels.paint(
                luma.length,
                luma[0].length,
                (x, y) -> Colours.ofChannels(luma[x][y], blue[x][y], red[x][y], alpha == null ? 0xff : alpha[x][y]));
    }

    /** The basis for a sample that has the first of every so many pixels. */
    private static CellBasis basis(AxisGrid axis, UnaryOperator<Blur> reading, int step, int length) {
        Blur blur = reading.apply(axis.blur());
        return new CellBasis(
                Arrays.stream(axis.cuts()).map(cut -> (cut - 0.5) / step + 0.5).toArray(),
                new Blur(blur.enlargement(), blur.pitch() / step, blur.sigma() / step),
                length);
    }

    /** One channel of each cell, by column and then by row. */
    private static double[][] solved(Pixels picture, int channel, CellBasis across, CellBasis down) {
        double[] line = new double[picture.width()];
        double[][] rows = down.solve(
                y -> {
                    for (int x = 0; x < line.length; x++) {
                        line[x] = Colours.channel(picture.at(x, y), channel);
                    }
                    return line;
                },
                line.length);
        double[] column = new double[rows.length];
        return across.solve(
                x -> {
                    for (int y = 0; y < column.length; y++) {
                        column[y] = rows[y][x];
                    }
                    return column;
                },
                column.length);
    }

    /** How much neighbouring cells differ, where a strong edge counts little more than a ripple. */
    private static double roughness(Pixels cells) {
        double sum = 0;
        for (int y = 1; y < cells.height(); y++) {
            for (int x = 1; x < cells.width(); x++) {
                for (int beside : new int[] {cells.at(x - 1, y), cells.at(x, y - 1)}) {
                    double step = Argb.distance(cells.at(x, y), beside);
                    sum += step * step / (step * step + RIPPLE * RIPPLE);
                }
            }
        }
        return sum;
    }

    private static int firmed(int colour) {
        int alpha = Argb.alpha(colour);
        return alpha < ALPHA_SLACK ? 0 : alpha > 0xff - ALPHA_SLACK ? colour | 0xff000000 : colour;
    }
}
