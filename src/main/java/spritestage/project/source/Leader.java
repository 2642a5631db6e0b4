package spritestage.project.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.Importer;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.sheet.Frame;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/**
 * A project that other sheets follow.
 *
 * @param cut how its picture is cut, with the empty cells kept, or null if it is not cut from a picture
 * @param places for each of its frames, the position in that cut
 * @param count how many frames that cut gives
 */
record Leader(
        Path project, Sheet sheet, Source source, @Nullable GridOptions cut, List<Integer> places, int count) {
    static Leader of(Path project, Document document, Progress progress) {
        document.problems().stream().filter(Problem::isError).findFirst().ifPresent(error -> {
            throw new UserException(error.message());
        });
        if (document.sources().size() != 1) {
            throw UserException.in(
                    project,
                    "is made of " + Text.count(document.sources().size(), "file")
                            + ", and only a project of one sheet can be followed.");
        }
        Source source = document.sources().get(0);
        GridOptions own = source.options().grid();
        Grid grid = source.reading().grid();
        // One that follows another, or has a clips file, does not state its grid.
        GridOptions cut = !own.equals(GridOptions.DEFAULT)
                ? own.withCells(false, own.keepPartCells())
                : grid != null ? own.withCut(grid) : null;
        List<Frame> cells =
                cut != null && (own.skipEmpty() || own.equals(GridOptions.DEFAULT)) && Pictures.isPicture(source.path())
                        ? Importer.read(source.path(), source.options().withGrid(cut), progress)
                                .sheet()
                                .frames()
                        : source.frames();
        List<Integer> places = new ArrayList<>();
        for (int i = 0; i < cells.size() && places.size() < source.frames().size(); i++) {
            if (cells.get(i).art().isBlank()
                    == source.frames().get(places.size()).art().isBlank()) {
                places.add(i);
            }
        }
        if (places.size() < source.frames().size()) {
            throw UserException.in(
                    project, "has frames that are not the cells of its grid. Give it a grid of its own.");
        }
        return new Leader(project, document.sheet(), source, cut, places, cells.size());
    }

    List<Path> files() {
        return Stream.concat(Stream.of(project), source.reading().files().stream())
                .toList();
    }

    /** Its art's own picture, if it has just one. */
    Optional<Path> picture() {
        List<Path> pictures = Pictures.isPicture(source.path())
                ? List.of(source.path())
                : source.reading().files().stream().filter(Pictures::isPicture).toList();
        return pictures.size() == 1 ? Optional.of(pictures.get(0)) : Optional.empty();
    }
}
