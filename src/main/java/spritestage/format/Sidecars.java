package spritestage.format;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.format.clips.ClipsFiles;
import spritestage.format.options.ImportOptions;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.packed.SidecarReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;

/** Finds out what an engine's or an editor's file makes of the images beside it. It reads each such file once. */
final class Sidecars {
    /** Extruded edges lie this near to a frame, and are no art of their own. */
    private static final int EXTRUSION = 2;

    private final Map<Path, Optional<Map<Path, Set<Rect>>>> areasByFile = new HashMap<>();

    /** What a file makes of an image. */
    enum Use {
        /** It does not cut the image into frames. */
        NONE,
        /** It describes the image: it has the image's name, or all of the art is in its frames. */
        DESCRIBES,
        /** It takes some frames from the image, as a level takes a torch from a sheet of props. */
        BORROWS,
        /** It cannot be read, so there is no telling. */
        UNKNOWN
    }

    Use use(Path file, SidecarReader reader, Path image, boolean namesake) {
        Optional<Map<Path, Set<Rect>>> byImage = areasByFile.computeIfAbsent(file, unused -> areas(file, reader));
        if (byImage.isEmpty()) {
            return Use.UNKNOWN;
        }
        Set<Rect> areas = byImage.get().getOrDefault(FileNames.target(image), Set.of());
        // Only in an export of our own does one frame that fills the image make a sheet.
        boolean exported = namesake && Files.isRegularFile(ClipsFiles.pathFor(image));
        if (areas.isEmpty() || (!exported && areas.equals(Set.of(Pictures.bounds(image))))) {
            return Use.NONE;
        }
        return namesake || !leavesArtOut(image, areas) ? Use.DESCRIBES : Use.BORROWS;
    }

    private static Optional<Map<Path, Set<Rect>>> areas(Path file, SidecarReader reader) {
        Map<Path, Set<Rect>> areas = new HashMap<>();
        try {
            for (Page page :
                    reader.pages(new Probe(file), new SheetBuilder(file, ImportOptions.DEFAULT, Progress.NONE))) {
                Set<Rect> own = areas.computeIfAbsent(
                        FileNames.target(requireNonNull(page.found())), unused -> new HashSet<>());
                page.regions().stream()
                        .map(Region::stored)
                        .filter(area -> !area.isEmpty())
                        .forEach(own::add);
            }
            return Optional.of(areas);
        } catch (UserException broken) {
            return Optional.empty();
        }
    }

    private static boolean leavesArtOut(Path image, Set<Rect> areas) {
        Rect bounds = Pictures.bounds(image);
        BitSet covered = new BitSet();
        for (Rect area : areas) {
            Progress.stopIfCancelled();
            Rect near = area.grown(EXTRUSION).intersection(bounds);
            for (int y = near.y(); y < near.bottom(); y++) {
                covered.set(y * bounds.width() + near.x(), y * bounds.width() + near.right());
            }
        }
        if (covered.cardinality() == bounds.area()) {
            return false;
        }
        IntBuffer colours = Pictures.read(image, Progress.NONE).buffer();
        return IntStream.range(0, colours.limit()).anyMatch(i -> colours.get(i) != 0 && !covered.get(i));
    }
}
