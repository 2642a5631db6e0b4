package spritestage.ui.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.pixels.Rect;
import spritestage.project.source.ArtRows;
import spritestage.ui.model.Editing;

/** Keeps one section of the sheet panel for each source. They are worked out when the art changes, and at no other edit. */
final class SheetSections {
    private final Editing editing;
    private final Runnable changed;
    private List<Source> sources = List.of();
    private List<Section> sections = List.of();

    /** The rows that were last found in a picture. They stand in while a changed picture is read. */
    private Map<Path, Found> found = Map.of();

    /**
     * The frames of one source.
     *
     * @param first the position of its first frame in the sheet
     * @param largest a canvas that holds any of its frames
     */
    record Section(String title, int first, ArtRows rows, Rect largest) {}

    private record Found(Source source, ArtRows rows) {}

    SheetSections(Editing editing, Runnable changed) {
        this.editing = editing;
        this.changed = changed;
    }

    List<Section> all() {
        follow();
        return sections;
    }

    private void follow() {
        List<Source> now = editing.model().document().sources();
        boolean same = now.equals(sources);
        // The next comparison is then of a list with itself, which costs nothing.
        sources = now;
        if (same) {
            return;
        }
        measure();
        Map<Path, Found> known = found;
        if (now.stream().anyMatch(ArtRows::needsPicture)) {
            editing.services()
                    .background()
                    .start(
                            progress -> find(now, known),
                            rows -> {
                                if (sources.equals(now)) {
                                    found = rows;
                                    measure();
                                    changed.run();
                                }
                            },
                            failure -> editing.services().status().accept(failure.getMessage()));
        }
    }

    private static Map<Path, Found> find(List<Source> sources, Map<Path, Found> known) {
        Map<Path, Found> all = new HashMap<>();
        sources.stream()
                .filter(ArtRows::needsPicture)
                .forEach(source -> Optional.ofNullable(known.get(source.path()))
                        .filter(last -> last.source.equals(source))
                        .or(() -> ArtRows.read(source).map(rows -> new Found(source, rows)))
                        .ifPresent(rows -> all.put(source.path(), rows)));
        return all;
    }

    private void measure() {
        List<Section> measured = new ArrayList<>();
        int first = 0;
        for (Source source : sources) {
            ArtRows rows = Optional.ofNullable(found.get(source.path()))
                    .map(Found::rows)
                    .filter(last -> ArtRows.needsPicture(source)
                            && last.count() == source.frames().size())
                    .orElseGet(() -> ArtRows.of(source));
            Rect largest =
                    source.frames().stream().map(frame -> frame.art().bounds()).reduce(Rect.EMPTY, Rect::union);
            if (rows.count() > 0) {
                measured.add(new Section(FileNames.name(source.path()), first, rows, largest));
            }
            first += rows.count();
        }
        sections = List.copyOf(measured);
    }
}
