package spritestage.app.open;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.grid.Detection;
import spritestage.format.grid.GridDetector;
import spritestage.format.grid.NamedSize;
import spritestage.format.grid.Presets;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;
import spritestage.sheet.NumberedName;

/** Tells which of some still pictures are strips or sheets to be cut, and which are single frames. */
final class Strips {
    private final ImportOptions options;
    private final Progress progress;
    private final List<Path> pictures;
    private final Map<Path, Rect> sizes;

    /** The pictures whose names differ only by a number. */
    private final List<List<Path>> sequences;

    private final Map<Path, Detection> detections = new LinkedHashMap<>();
    private final Set<Path> cut = new HashSet<>();

    /** The sheets that were cut though their names and sizes are those of frames. */
    private final Set<Path> numberedLikeFrames = new HashSet<>();

    private final List<Path> frames;

    private Strips(Map<Path, Rect> sizes, ImportOptions options, Progress progress) {
        this.options = options;
        this.progress = progress;
        this.sizes = sizes;
        this.pictures = List.copyOf(sizes.keySet());
        this.sequences = pictures.stream()
                .filter(file -> NumberedName.of(FileNames.name(file)).isNumbered()
                        && NamedSize.removedFrom(FileNames.stem(file)).equals(FileNames.stem(file)))
                .collect(Collectors.groupingBy(
                        file -> List.of(
                                FileNames.folder(file),
                                NumberedName.of(FileNames.name(file)).stem()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(sequence -> sequence.size() > 1)
                .toList();
        requireWithinLimits();
        if (isDetected(options.grid())) {
            detect();
        } else {
            pictures.stream().filter(this::holdsCells).forEach(cut::add);
        }
        this.frames = pictures.stream().filter(file -> !cut.contains(file)).toList();
    }

    /** A damaged picture is neither. It is left to be a source of its own, whose reading says what is wrong. */
    static Strips among(List<Path> pictures, ImportOptions options, Progress progress) {
        Map<Path, Rect> sizes = new LinkedHashMap<>();
        pictures.forEach(file -> sizeOf(file).ifPresent(size -> sizes.put(file, size)));
        return new Strips(sizes, options, progress);
    }

    private static Optional<Rect> sizeOf(Path file) {
        try {
            return Optional.of(Pictures.bounds(file)).filter(size -> !size.isEmpty());
        } catch (UserException damaged) {
            return Optional.empty();
        }
    }

    List<Path> frames() {
        return frames;
    }

    /** Whether some of the frames are numbered as an animation is. */
    boolean hasSequence() {
        return sequences.stream().anyMatch(sequence -> !cut.contains(sequence.get(0)));
    }

    /** A file as a source of its own, with the grid that was found for it. */
    PlannedSource asSheet(Path file) {
        Detection detection = detections.get(file);
        if (detection == null) {
            return new PlannedSource(file, options);
        }
        PlannedSource source =
                new PlannedSource(file, options.withGrid(options.grid().withCut(detection.best())));
        Optional<Message> doubt = numberedLikeFrames.contains(file)
                ? Optional.of(new Message(
                        "It is numbered as a frame is, but it was cut into cells of "
                                + Text.size(
                                        detection.best().cellWidth(),
                                        detection.best().cellHeight())
                                + ", as were the others of its name. If each is one frame, give its size as the cell size.",
                        Remedy.CHOOSE_CUT))
                : detection.doubt();
        return doubt.map(message -> source.warning(file, message)).orElse(source);
    }

    /** The frames as one source. With no names, it is all of the folder. */
    PlannedSource asFrames(Path folder, List<String> names) {
        boolean stated = options.grid().cut() instanceof GridOptions.CellSize
                || options.grid().cut() instanceof GridOptions.CellCount;
        // A frame is the one cell that was asked for. Any other option is passed on, for the reader to warn of.
        GridOptions rest = stated
                ? options.grid()
                        .withCut(
                                new GridOptions.Detected(),
                                options.grid().margin(),
                                options.grid().spacing())
                : options.grid();
        PlannedSource source = new PlannedSource(folder, options.withGrid(rest).withOnly(names));
        List<Path> small = options.grid().cut() instanceof GridOptions.CellSize cell
                ? frames.stream()
                        .filter(file -> !Pictures.bounds(file).hasSizeOf(new Rect(0, 0, cell.width(), cell.height())))
                        .toList()
                : List.of();
        return small.isEmpty()
                ? source
                : source.warning(
                        folder,
                        Message.of("Some images are smaller than a cell, and were not cut: " + FileNames.quoteAll(small)
                                + ". Check the cell size."));
    }

    private void requireWithinLimits() {
        if (pictures.size() > SheetBuilder.MAX_FRAMES
                || sizes.values().stream().mapToLong(Rect::area).sum() > SheetBuilder.MAX_STORED_PIXELS) {
            throw UserException.in(
                    FileNames.folder(pictures.get(0)),
                    "its pictures are past the limit of 65,536 frames and 536 million pixels in all. Open fewer at a time.");
        }
    }

    private static boolean isDetected(GridOptions grid) {
        return grid.cut() instanceof GridOptions.Detected && !Presets.hasOwnCut(grid.clips());
    }

    private boolean holdsCells(Path file) {
        if (options.grid().cut() instanceof GridOptions.CellSize cell) {
            Rect size = Pictures.bounds(file);
            Rect one = new Rect(0, 0, cell.width(), cell.height());
            return size.contains(one) && !size.equals(one);
        }
        return !options.grid().cut().equals(new GridOptions.CellCount(1, 1));
    }

    /** Of a numbered sequence, a few stand for all, since it is nearly always frames and may be thousands. */
    private void detect() {
        Set<Path> numbered = sequences.stream().flatMap(List::stream).collect(Collectors.toSet());
        List<Path> named = pictures.stream()
                .filter(file -> !numbered.contains(file) && isReadable(file))
                .toList();
        List<List<Path>> likely = sequences.stream()
                .filter(sequence -> Stream.of(0, sequence.size() / 2, sequence.size() - 1)
                        .allMatch(i -> detection(sequence.get(i)).best().count() > 1))
                .toList();
        likely.forEach(sequence -> sequence.forEach(this::detection));
        detections
                .keySet()
                .retainAll(Stream.concat(named.stream(), likely.stream().flatMap(List::stream))
                        .collect(Collectors.toSet()));
        for (List<Path> together : detections.keySet().stream()
                .collect(Collectors.groupingBy(FileNames::folder))
                .values()) {
            Iterator<Detection> shared = Detection.sharingEvidence(
                            together.stream().map(this::detection).toList())
                    .iterator();
            together.forEach(file -> detections.put(file, shared.next()));
        }

        // One doubtful cut among whole pictures is more likely a picture too.
        List<Path> several = named.stream()
                .filter(file -> detection(file).best().count() > 1)
                .toList();
        if (2 * several.size() >= pictures.size()
                || several.stream().anyMatch(file -> detection(file).sure())) {
            cut.addAll(several);
        }
        Set<GridOptions.CellSize> cells = several.stream()
                .filter(cut::contains)
                .map(file -> detection(file).best().cellSize())
                .collect(Collectors.toSet());
        likely.forEach(sequence -> cutIfSheets(sequence, cells));
    }

    /** {@code Attack1.png} and {@code Attack2.png} are numbered too. Sheets have one cell among them, and frames have one size. */
    private void cutIfSheets(List<Path> sequence, Set<GridOptions.CellSize> cellsOfOthers) {
        List<Detection> found = sequence.stream().map(this::detection).toList();
        Grid first = found.get(0).best();
        boolean oneCell = found.stream().allMatch(one -> one.best().cellSize().equals(first.cellSize()));
        boolean oneSize = sequence.stream().map(sizes::get).distinct().count() == 1;
        if (oneCell && (cellsOfOthers.contains(first.cellSize()) || !oneSize)) {
            cut.addAll(sequence);
        } else if (found.stream().allMatch(one -> one.sure() && one.best().count() > 2)) {
            cut.addAll(sequence);
            numberedLikeFrames.addAll(oneSize ? sequence.subList(0, 1) : List.of());
        }
    }

    /** One that is not counts as cut, so that it is read by itself. */
    private boolean isReadable(Path file) {
        try {
            detection(file);
            return true;
        } catch (UserException damaged) {
            cut.add(file);
            return false;
        }
    }

    private Detection detection(Path file) {
        return detections.computeIfAbsent(file, unused -> {
            progress.report("Looking for grids", detections.size(), pictures.size());
            return GridDetector.detect(file, Pictures.read(file, Progress.NONE), options.grid(), Progress.NONE);
        });
    }
}
