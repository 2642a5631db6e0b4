package spritestage.pixelate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/**
 * The cells of a picture that has detail all over. Nearly every cut then shows as a peak of its edges, so the grid needs none of the
 * fitting that {@link GridSearch} does for a lone sprite.
 */
final class TextureGrid {
    private static final int SAMPLED_LINES = 160;
    private static final int CLEAR_STEP = 120;
    private static final double LEAST_PITCH = 2.4;
    private static final double PITCH_RATIO = 1.035;

    /** Fewer cells than this across a picture are its paving stones, and not its pixels. */
    private static final int LEAST_CELLS = 14;

    /** How far from a given pitch the picture's own may be. */
    private static final double LEEWAY = 0.04;

    /** A pitch whose rhythm is below this share of the strongest is not tried. */
    private static final double LEAST_RHYTHM = 0.4;

    /** Three quarters of the cuts must have edges that are this many times as strong as those within the cells. */
    private static final double LEAST_CONTRAST = 1.15;

    private final Pixels picture;
    private final double[] columns;
    private final double[] rows;

    /** One colour for each cell. They are exact if each cell has only that colour. */
    record Cells(Pixels colours, double pitch, boolean exact) {}

    TextureGrid(Pixels picture) {
        this.picture = picture;
        columns = new double[picture.width() + 1];
        rows = new double[picture.height() + 1];
        for (int line = 0; line < SAMPLED_LINES; line++) {
            int y = (2 * line + 1) * picture.height() / (2 * SAMPLED_LINES);
            for (int x = 1; x < picture.width(); x++) {
                columns[x] += edge(picture.at(x - 1, y), picture.at(x, y));
            }
        }
        for (int y = 1; y < picture.height(); y++) {
            for (int line = 0; line < SAMPLED_LINES; line++) {
                int x = (2 * line + 1) * picture.width() / (2 * SAMPLED_LINES);
                rows[y] += edge(picture.at(x, y - 1), picture.at(x, y));
            }
        }
    }

    /** Whether no column or row differs from both of its neighbours, as in an enlargement that was not smoothed. */
    boolean isBlocky() {
        return Stream.of(columns, rows)
                .allMatch(edges -> IntStream.range(1, edges.length).noneMatch(i -> edges[i - 1] > 0 && edges[i] > 0));
    }

    /** The finest grid whose cuts are nearly all real, or one of about the given pitch. */
    Optional<Cells> find(@Nullable Double given) {
        EdgeProfile across = new EdgeProfile(columns, 0);
        EdgeProfile down = new EdgeProfile(rows, 0);
        for (double rough : given == null ? proposals(across, down) : List.of(given)) {
            Progress.stopIfCancelled();
            double pitch = (across.pitchNear(across.pitchNear(rough)) + down.pitchNear(down.pitchNear(rough))) / 2;
            double[] xs = cuts(across, pitch, picture.width());
            double[] ys = cuts(down, pitch, picture.height());
            if ((given == null ? pitch >= LEAST_PITCH : Math.abs(pitch / given - 1) <= LEEWAY)
                    && areReal(xs, columns)
                    && areReal(ys, rows)) {
                return read(xs, ys, pitch);
            }
        }
        return Optional.empty();
    }

    private List<Double> proposals(EdgeProfile across, EdgeProfile down) {
        double most = (double) Math.max(picture.width(), picture.height()) / LEAST_CELLS;
        double[] pitches = DoubleStream.iterate(LEAST_PITCH, pitch -> pitch <= most, pitch -> pitch * PITCH_RATIO)
                .toArray();
        double[] rhythms = Arrays.stream(pitches)
                .map(pitch -> across.rhythm(pitch) + down.rhythm(pitch))
                .toArray();
        double strongest = Arrays.stream(rhythms).max().orElse(0);
        return IntStream.range(0, pitches.length)
                .filter(i -> rhythms[i] >= LEAST_RHYTHM * strongest)
                .filter(i -> Arrays.stream(rhythms, Math.max(0, i - 2), Math.min(rhythms.length, i + 3))
                        .allMatch(other -> other <= rhythms[i]))
                .mapToObj(i -> pitches[i])
                .toList();
    }

    /** The picture's own edge is a cut too, where the cell beside it is whole. */
    private static double[] cuts(EdgeProfile edges, double pitch, int length) {
        double[] inner = Arrays.stream(edges.driftingPeaks(pitch))
                .filter(cut -> cut > 0.7 * pitch && cut < length - 0.7 * pitch)
                .toArray();
        return Stream.of(new double[] {0}, inner, new double[] {length})
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    private static boolean areReal(double[] cuts, double[] edges) {
        double[] contrasts = IntStream.range(1, cuts.length - 1)
                .mapToDouble(i -> Math.max(edges[(int) cuts[i]], edges[(int) Math.ceil(cuts[i])])
                        / (1
                                + Math.max(
                                        edges[(int) Math.round((cuts[i - 1] + cuts[i]) / 2)],
                                        edges[(int) Math.round((cuts[i] + cuts[i + 1]) / 2)])))
                .sorted()
                .toArray();
        return contrasts.length > 2 && contrasts[contrasts.length / 4] >= LEAST_CONTRAST;
    }

    /** Nothing, if the cells differ within themselves as much as from each other. */
    private Optional<Cells> read(double[] xs, double[] ys, double pitch) {
        int reach = (int) (pitch / 5);
        long[] within = new long[1];
        Pixels colours = Pixels.paint(xs.length - 1, ys.length - 1, (column, row) -> {
            int x = (int) ((xs[column] + xs[column + 1]) / 2);
            int y = (int) ((ys[row] + ys[row + 1]) / 2);
            int centre = picture.at(x, y);
            int first = picture.at(x - reach, y - reach);
            int last = picture.at(x + reach, y + reach);
            within[0] += Argb.distance(first, centre) + Argb.distance(centre, last);
            return Argb.alpha(first & centre & last) < 0xff
                    ? centre
                    : Colours.blend(centre, Colours.blend(first, last, 0.5), 0.5);
        });
        long between = 0;
        for (int i = 0; i < colours.bounds().area(); i++) {
            int x = i % colours.width();
            between += 2L
                    * Argb.distance(
                            colours.at(x, i / colours.width()), colours.at(Math.max(0, x - 1), i / colours.width()));
        }
        return within[0] > between
                ? Optional.empty()
                : Optional.of(new Cells(colours, pitch, within[0] == 0 && FinishedArt.hasFewColours(colours)));
    }

    /** Squared, so that real steps count for more than noise and JPEG's blocks, up to the strength of a clear one. */
    private static int edge(int colour, int other) {
        int step = Math.min(CLEAR_STEP, Argb.distance(colour, other));
        return step * step;
    }
}
