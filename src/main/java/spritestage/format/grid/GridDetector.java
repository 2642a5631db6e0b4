package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.read.BorderColours;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Proposes grids from an image's pixels and its name. Each axis is scored by itself, then the pairs are weighed by how usual they are. */
public final class GridDetector {
    private static final int KEPT = 64;
    private static final int FEW_CELLS = 4;

    // Weights as in Evidence.
    private static final double SQUARE = 3;
    private static final double STRETCHED = -3.5;
    private static final double ONE_PICTURE = 1.5;
    private static final double ONE_COLUMN = -3.5;
    private static final double SAME_GUTTER = 4;
    private static final double BOTH_PADDED = -3;
    private static final double NAMED = 10;

    /** A name with the size of the whole image may mean the sheet as well as a frame. */
    private static final double NAMED_WHOLE = 3;

    /** In a padded strip of fewer frames, the blank lines below the art are taken for padding too. */
    private static final int LONG_STRIP = 6;

    private final Axis across;
    private final Axis down;
    private final Set<GridOptions.CellSize> named;

    private GridDetector(Axis across, Axis down, Set<GridOptions.CellSize> named) {
        this.across = across;
        this.down = down;
        this.named = named;
    }

    /** A margin or a spacing that the options give is kept. */
    public static Detection detect(Path file, Pixels image, GridOptions options, Progress progress) {
        progress.report("Looking for the grid");
        int background = background(image);
        Set<GridOptions.CellSize> named = NamedSize.in(FileNames.stem(file), image.bounds());
        List<Guess> guesses = of(image, background, options, named).guesses();

        Guess best = guesses.get(0);
        // A packed atlas has no good cut at all, which does not make it one picture.
        boolean scattered = best.grid().count() == 1 && Islands.areSeveral(image.keyed(background));
        // Frames that touch and differ leave no trace in the pixels, but such a strip is a whole number of squares.
        boolean squares = best.grid().count() == 1
                && image.width() > image.height()
                && image.width() % image.height() == 0
                && !named.contains(best.grid().cellSize());
        // So few gutters may be blank lines by chance.
        boolean weak = !best.grid().spacing().equals(requireNonNullElse(options.spacing(), Gap.NONE))
                && best.grid().count() <= FEW_CELLS;
        Detection detection =
                new Detection(guesses.subList(0, Math.min(KEPT, guesses.size())), scattered || squares || weak);

        Optional<Guess> byName = guesses.stream()
                .filter(guess ->
                        guess.grid().count() > 1 && named.contains(guess.grid().cellSize()))
                .findFirst();
        if (byName.isPresent()) {
            // The name stands even against the pixels, unless it cuts through the art.
            return byName.get().equals(best) || !byName.get().clean()
                    ? detection
                    : detection.preferring(byName.get().grid());
        }
        boolean avatar = Presets.isStandardAvatar(image)
                && requireNonNullElse(options.margin(), Gap.NONE).equals(Gap.NONE)
                && requireNonNullElse(options.spacing(), Gap.NONE).equals(Gap.NONE);
        // Nearly every image of this size is an avatar, unless it plainly has more and smaller cells.
        return avatar && (!detection.sure() || !best.clean() || best.grid().count() < Presets.AVATAR.count())
                ? detection.preferring(Presets.AVATAR)
                : detection;
    }

    /** Of these grids, the one that the pixels bear out best. */
    static Optional<Grid> likeliest(Pixels image, GridOptions options, List<Grid> grids) {
        return of(
                        image,
                        background(image),
                        options,
                        grids.stream().map(Grid::cellSize).collect(Collectors.toSet()))
                .guesses()
                .stream()
                .map(Guess::grid)
                .filter(grids::contains)
                .findFirst();
    }

    private static GridDetector of(Pixels image, int background, GridOptions options, Set<GridOptions.CellSize> named) {
        Gap margin = options.margin();
        Gap spacing = options.spacing();
        return new GridDetector(
                new Axis(
                        Profile.ofColumns(image, background),
                        margin == null ? null : margin.x(),
                        spacing == null ? null : spacing.x()),
                new Axis(
                        Profile.ofRows(image, background),
                        margin == null ? null : margin.y(),
                        spacing == null ? null : spacing.y()),
                named);
    }

    /** The best first. */
    private List<Guess> guesses() {
        List<Cuts> rows =
                down.candidates(named.stream().map(GridOptions.CellSize::height).collect(Collectors.toSet()));
        Set<List<Cuts>> pairs = new LinkedHashSet<>();
        for (Cuts x : across.candidates(
                named.stream().map(GridOptions.CellSize::width).collect(Collectors.toSet()))) {
            for (Cuts y : rows) {
                pairs.add(List.of(
                        x.count() == 1 && isShortAndPadded(y) ? across.trimmed() : x,
                        y.count() == 1 && isShortAndPadded(x) ? down.trimmed() : y));
                down.withGutterOf(x, y).ifPresent(same -> pairs.add(List.of(x, same)));
                across.withGutterOf(y, x).ifPresent(same -> pairs.add(List.of(same, y)));
            }
        }
        return pairs.stream()
                .map(pair -> weigh(pair.get(0), pair.get(1)))
                .filter(guess -> guess.grid().count() <= SheetBuilder.MAX_FRAMES)
                .sorted(Guess.BEST_FIRST)
                .toList();
    }

    private Guess weigh(Cuts x, Cuts y) {
        Grid grid = new Grid(
                x.cell(),
                y.cell(),
                new Gap(x.margin(), y.margin()),
                new Gap(x.spacing(), y.spacing()),
                x.count(),
                y.count());
        boolean whole = grid.count() == 1;
        boolean padded = x.fit() == Cuts.Fit.PADDED && y.fit() == Cuts.Fit.PADDED;
        boolean strip = x.count() == 1 || y.count() == 1;
        boolean fits = x.fit() != Cuts.Fit.RAGGED && y.fit() != Cuts.Fit.RAGGED;
        boolean isNamed = fits && named.contains(grid.cellSize());
        double score = across.evidence().score(x)
                + down.evidence().score(y)
                + (whole ? ONE_PICTURE : x.cell() == y.cell() ? SQUARE : 0)
                + STRETCHED * Math.max(0, Math.abs(Math.log((double) x.cell() / y.cell())) - Math.log(1.5))
                + (x.count() == 1 && !whole ? ONE_COLUMN : 0)
                + (x.hasGutter() && x.margin() == y.margin() && x.spacing() == y.spacing() ? SAME_GUTTER : 0)
                + (padded && !strip ? BOTH_PADDED : 0)
                + (isNamed ? whole ? NAMED_WHOLE : NAMED : 0);
        return new Guess(
                grid, score, across.evidence().isClean(x) && down.evidence().isClean(y), padded && strip && !isNamed);
    }

    private static boolean isShortAndPadded(Cuts cuts) {
        return cuts.fit() == Cuts.Fit.PADDED && cuts.count() < LONG_STRIP;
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
