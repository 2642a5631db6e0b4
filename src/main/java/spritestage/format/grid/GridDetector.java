package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.Grid;
import spritestage.format.read.BorderColours;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Proposes grids from pixels alone. Each axis is scored by itself, then the pairs are weighed by how usual they are. */
public final class GridDetector {
    private static final int WIDEST_GUTTER = 16;
    private static final int GUESSES = 5;
    private static final double SQUARE_BONUS = 1;
    private static final double GUTTER_COST = 0.5;
    private static final double CLEAR_LEAD = 0.6;

    private GridDetector() {}

    private record Guess(Grid grid, double score, boolean clean) {}

    /** A margin or a spacing that is given is kept. */
    public static Detection detect(
            Pixels image, @Nullable Integer margin, @Nullable Integer spacing, Progress progress) {
        progress.report("Looking for the grid");
        int background = background(image);
        Axis across = new Axis(Profile.ofColumns(image, background));
        Axis down = new Axis(Profile.ofRows(image, background));
        List<Guess> guesses = new ArrayList<>();
        for (int m : choices(margin)) {
            Progress.stopIfCancelled();
            for (int s : choices(spacing)) {
                boolean given = (m == 0 || margin != null) && (s == 0 || spacing != null);
                List<Axis.Cuts> columns = across.cuts(m, s, given);
                for (Axis.Cuts y : columns.isEmpty() ? List.<Axis.Cuts>of() : down.cuts(m, s, given)) {
                    columns.forEach(x -> guesses.add(weigh(x, y, m, s, given)));
                }
            }
        }
        if (guesses.isEmpty()) {
            int m = requireNonNullElse(margin, 0);
            return new Detection(
                    List.of(Grid.fitting(
                            image, Math.max(1, image.width() - 2 * m), Math.max(1, image.height() - 2 * m), m, 0)),
                    false);
        }
        guesses.sort(Comparator.comparingDouble(Guess::score).reversed());
        // Grids that differ only in what they call spacing give the same frames, so the best stands for all.
        Set<List<Integer>> counts = new HashSet<>();
        List<Guess> best = guesses.stream()
                .filter(guess -> guess.grid.count() <= SheetBuilder.MAX_FRAMES
                        && counts.add(List.of(guess.grid.columns(), guess.grid.rows())))
                .limit(GUESSES)
                .toList();
        best = best.isEmpty() ? guesses.subList(0, 1) : best;
        boolean sure = best.get(0).clean && (best.size() == 1 || best.get(0).score - best.get(1).score >= CLEAR_LEAD);
        // A packed atlas has no good cut at all, which does not make it one picture.
        boolean scattered = best.get(0).grid.count() == 1 && Islands.areSeveral(image.keyed(background));
        Detection detection = new Detection(best.stream().map(Guess::grid).toList(), sure && !scattered);
        boolean avatar = Presets.isStandardAvatar(image)
                && requireNonNullElse(margin, 0) == 0
                && requireNonNullElse(spacing, 0) == 0;
        // Nearly every image of this size is an avatar, unless it plainly has more and smaller cells.
        return avatar && (!detection.sure() || detection.best().count() < Presets.AVATAR.count())
                ? detection.preferring(Presets.AVATAR)
                : detection;
    }

    private static Guess weigh(Axis.Cuts x, Axis.Cuts y, int margin, int spacing, boolean given) {
        double stretch = Math.abs(Math.log((double) x.cell() / y.cell()));
        double score = x.score()
                + y.score()
                + (x.cell() == y.cell() ? SQUARE_BONUS : 0)
                - 2 * Math.max(0, stretch - Math.log(2));
        if (!given) {
            score -= GUTTER_COST + 0.1 * (margin + spacing);
        }
        return new Guess(
                new Grid(x.cell(), y.cell(), margin, spacing, x.count(), y.count()), score, x.clean() && y.clean());
    }

    private static int[] choices(@Nullable Integer given) {
        return given != null
                ? new int[] {given}
                : IntStream.rangeClosed(0, WIDEST_GUTTER).toArray();
    }

    /** Transparent, or in an opaque image the colour that most of its edge or most of its area has. */
    private static int background(Pixels image) {
        if (!image.isOpaque()) {
            return 0;
        }
        BorderColours edge = new BorderColours();
        edge.add(image, image.bounds());
        BorderColours area = new BorderColours();
        for (int y = 0; y < image.height(); y += 1 + image.height() / 61) {
            area.add(image, new Rect(0, y, image.width(), 1));
        }
        return requireNonNullElse(area.majority(), requireNonNullElse(edge.majority(), 0));
    }
}
