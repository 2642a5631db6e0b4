package spritestage.project.source;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Source;
import spritestage.document.merge.Merge;
import spritestage.format.Importer;
import spritestage.format.grid.Detection;
import spritestage.format.grid.GridDetector;
import spritestage.format.grid.Placement;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.read.Imported;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;

/** Notices that a grid's image has come back with other cells, by finding a cut in which more of the old frames are known. */
final class CutCheck {
    private static final int MOST_PADDINGS = 3;

    private final Source source;
    private final Imported asCut;
    private final Grid grid;
    private final Progress progress;

    private CutCheck(Source source, Imported asCut, Grid grid, Progress progress) {
        this.source = source;
        this.asCut = asCut;
        this.grid = grid;
        this.progress = progress;
    }

    /** The image under a cut that suits it better, if there is one. {@code columns} is how many it had, or 0. */
    static Optional<Imported> betterCut(Source source, int columns, Imported asCut, Progress progress) {
        Grid grid = asCut.grid();
        // Options that name no cut were not settled, because a clips file says where the cells are.
        return grid == null
                        || asCut.options().grid().equals(GridOptions.DEFAULT)
                        || source.frames().isEmpty()
                        || sameFrames(source, asCut)
                ? Optional.empty()
                : new CutCheck(source, asCut, grid, progress).find(columns);
    }

    private static boolean sameFrames(Source source, Imported imported) {
        List<Frame> frames = imported.sheet().frames();
        return frames.size() == source.frames().size()
                && IntStream.range(0, frames.size())
                        .allMatch(i -> frames.get(i)
                                .art()
                                .isCopyOf(source.frames().get(i).art()));
    }

    private Optional<Imported> find(int columns) {
        long drawings = source.frames().stream()
                .filter(frame ->
                        Arrays.stream(frame.art().fingerprint().greys()).anyMatch(grey -> grey > 0))
                .count();
        long known = Merge.recognised(source, asCut);
        boolean mostlyKnown = 2 * known > drawings;
        if (mostlyKnown && grid.count() < 2L * source.frames().size()) {
            return Optional.empty();
        }
        Pixels image = Importer.picture(asCut.path(), source.options(), progress);
        Detection detection = GridDetector.detect(asCut.path(), image, GridOptions.DEFAULT, progress);
        Imported best = null;
        long mostKnown = known;
        for (Grid candidate : candidates(image, columns, detection)) {
            Imported recut = cut(candidate).orElse(asCut);
            long count = Merge.recognised(source, recut);
            if (count > mostKnown
                    ? 2 * count > drawings || count > 2 * known + 1
                    : best == null && count == known && known > 0 && isSpreadOut(recut)) {
                best = recut;
                mostKnown = count;
            }
        }
        // Art that was redrawn as well is known in no cut, and only the gaps between its sprites can tell.
        boolean plainlyOther = !mostlyKnown
                && detection.sure()
                && detection.best().count() > 1
                && detection.best().count() != grid.count()
                && asCut.sheet().frames().size() != source.frames().size();
        return Optional.ofNullable(best).or(() -> plainlyOther ? cut(detection.best()) : Optional.empty());
    }

    /** As many cells as before, cells of the old size, what the pixels suggest, and the old cells with room around them. */
    private List<Grid> candidates(Pixels image, int columns, Detection detection) {
        Art was = source.frames().get(0).art();
        Stream<GridOptions.Cut> counted = Optional.ofNullable(source.reading().grid())
                .<GridOptions.Cut>map(last -> new GridOptions.CellCount(last.columns(), last.rows()))
                .or(() -> columns > 0
                                && columns <= ImageLimits.MAX_SIDE
                                && source.frames().size() / columns <= ImageLimits.MAX_SIDE
                                && source.frames().size() >= columns
                        ? Optional.of(new GridOptions.CellCount(
                                columns, source.frames().size() / columns))
                        : Optional.empty())
                .stream();
        Stream<Grid> stated = Stream.concat(counted, Stream.of(new GridOptions.CellSize(was.width(), was.height())))
                .flatMap(cut ->
                        Placement.given(image, GridOptions.DEFAULT.withCut(cut, grid.margin(), grid.spacing()))
                                .stream());
        Stream<Grid> padded = IntStream.range(1, Math.min(image.width(), image.height()))
                .filter(more ->
                        image.width() % (was.width() + more) == 0 && image.height() % (was.height() + more) == 0)
                .mapToObj(more -> Grid.fitting(image, was.width() + more, was.height() + more, Gap.NONE, Gap.NONE))
                .limit(MOST_PADDINGS);
        return Stream.of(stated, detection.guesses().stream(), padded)
                .flatMap(Function.identity())
                .filter(other -> !other.equals(grid) && other.cellWidth() > 0 && other.cellHeight() > 0)
                .distinct()
                .toList();
    }

    /** Cells that grew by a whole cell leave each drawing whole under the old cut, with empty cells between them. */
    private boolean isSpreadOut(Imported recut) {
        Grid larger = requireNonNull(recut.grid());
        return larger.columns() < grid.columns()
                && larger.rows() < grid.rows()
                && recut.sheet().frames().size() == source.frames().size()
                && drawn(recut) == drawn(asCut);
    }

    private static long drawn(Imported imported) {
        return imported.sheet().frames().stream()
                .filter(frame -> !frame.art().isBlank())
                .count();
    }

    private Optional<Imported> cut(Grid other) {
        GridOptions options = source.options().grid().withCut(other);
        try {
            return Optional.of(
                    new SourceReader().read(asCut.path(), source.options().withGrid(options), progress));
        } catch (UserException e) {
            return Optional.empty(); // The source's preset cannot use this cut.
        }
    }
}
