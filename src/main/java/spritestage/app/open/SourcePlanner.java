package spritestage.app.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.DataFiles;
import spritestage.format.clips.ClipsFile;
import spritestage.format.clips.ClipsFiles;
import spritestage.format.frames.FolderListing;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.format.read.MapNames;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixels.Pictures;

/** Sorts files and folders that were chosen together into sources: sheets with a data file, strips, and loose frames. */
public final class SourcePlanner {
    private final ImportOptions options;
    private final Progress progress;
    private final DataFiles dataFiles;

    private SourcePlanner(ImportOptions options, DataFiles dataFiles, Progress progress) {
        this.dataFiles = dataFiles;
        this.options = options;
        this.progress = progress;
    }

    /** An image whose data file was chosen too is not a source of its own. */
    public static List<PlannedSource> plan(List<Path> chosen, ImportOptions options, Progress progress) {
        return plan(chosen, options, new DataFiles(), progress);
    }

    static List<PlannedSource> plan(List<Path> chosen, ImportOptions options, DataFiles dataFiles, Progress progress) {
        SourcePlanner planner = new SourcePlanner(options, dataFiles, progress);
        Map<Boolean, List<Path>> byFolder =
                chosen.stream().distinct().collect(Collectors.partitioningBy(Files::isDirectory));
        List<PlannedSource> sources = new ArrayList<>(planner.ofFiles(byFolder.getOrDefault(false, List.of())));
        byFolder.getOrDefault(true, List.of()).forEach(folder -> sources.addAll(planner.ofFolder(folder)));
        return sources;
    }

    private List<PlannedSource> ofFiles(List<Path> files) {
        List<Path> sheets =
                sheetsOf(files.size() > 1 ? files.stream().map(FileNames::real).toList() : files);
        if (sheets.size() < 2) {
            return sheets.stream().map(file -> new PlannedSource(file, options)).toList();
        }
        Strips strips =
                Strips.among(sheets.stream().filter(this::isStripOrFrame).toList(), options, progress);
        List<Path> frames = strips.frames();
        boolean loose = frames.stream().map(FileNames::folder).distinct().count() == 1 && strips.hasSequence();
        return sources(sheets, strips, loose ? Optional.of(FileNames.folder(frames.get(0))) : Optional.empty());
    }

    private List<PlannedSource> ofFolder(Path folder) {
        if (!options.only().isEmpty()) {
            return List.of(new PlannedSource(folder, options));
        }
        FolderListing listing = FolderListing.of(folder);
        boolean pictures = !listing.pictures().isEmpty();
        List<Path> sheets = sheetsOf(pictures ? listing.pictures() : listing.others());
        if (sheets.size() == 1 && isLooseFramesOf(sheets.get(0), folder)) {
            return List.of(new PlannedSource(folder, options));
        }
        Strips strips =
                Strips.among(sheets.stream().filter(this::isStripOrFrame).toList(), options, progress);
        // A folder of nothing but frames is followed as a whole, so that new frames join it.
        List<PlannedSource> sources = new ArrayList<>(
                strips.frames().size() == sheets.size()
                        ? List.of(strips.asFrames(folder, List.of()))
                        : sources(sheets, strips, Optional.of(folder).filter(unused -> strips.hasSequence())));

        Set<String> stems = listing.pictures().stream().map(FileNames::stem).collect(Collectors.toSet());
        List<Path> leftOut = Stream.concat(
                        listing.others().stream().filter(other -> pictures && !stems.contains(FileNames.stem(other))),
                        listing.deeper().stream()
                                .filter(deep ->
                                        !FolderListing.of(deep).pictures().isEmpty()))
                .toList();
        if (!leftOut.isEmpty()) {
            sources.set(
                    0,
                    sources.get(0)
                            .warning(
                                    folder,
                                    Message.of(
                                            "Some of its art was left out: "
                                                    + Text.quoteAll(leftOut.stream()
                                                            .map(file -> FolderListing.nameIn(folder, file))
                                                            .toList())
                                                    + ". A folder gives one kind of picture, and reaches one folder down. To have the rest too, choose them with it.")));
        }
        return sources;
    }

    /** In the order of the files. With a folder for them, the frames are one source, in the place of the first. */
    private List<PlannedSource> sources(List<Path> sheets, Strips strips, Optional<Path> frameFolder) {
        Set<Path> frames = frameFolder.isPresent() ? Set.copyOf(strips.frames()) : Set.of();
        List<PlannedSource> sources = new ArrayList<>();
        for (Path file : sheets) {
            if (!frames.contains(file)) {
                PlannedSource sheet = strips.asSheet(file);
                // With its grid settled, the reader will not look for a data file again.
                Optional<String> passedOver =
                        sheet.request().options().equals(options) ? Optional.empty() : dataFiles.whyNone(file);
                sources.add(passedOver
                        .map(why -> sheet.warning(file, Message.of(why)))
                        .orElse(sheet));
            } else if (file.equals(strips.frames().get(0))) {
                Path folder = frameFolder.orElseThrow();
                sources.add(strips.asFrames(
                        folder,
                        strips.frames().stream()
                                .map(frame -> FolderListing.nameIn(folder, frame))
                                .toList()));
            }
        }
        return sources;
    }

    private List<Path> sheetsOf(List<Path> chosen) {
        List<Path> files = options.maps() == MapUse.OFF ? chosen : MapNames.withoutMaps(chosen);
        Map<Path, Path> exported = files.size() > 1 && options.grid().equals(GridOptions.DEFAULT)
                ? dataFiles.clipsFiles().ofLooseFrames(files)
                : Map.of();
        return files.stream()
                .map(file -> {
                    Progress.stopIfCancelled();
                    return exported.containsKey(file) ? exported.get(file) : dataFiles.sheetOf(file, options);
                })
                .distinct()
                .toList();
    }

    /** Whether the file is the clips file of a {@code frames} export into this very folder, which is then followed as a whole. */
    private static boolean isLooseFramesOf(Path file, Path folder) {
        return ClipsFile.hasSuffix(file)
                && FileNames.parent(file).equals(folder)
                && ClipsFiles.read(file).layout() == ClipsFile.Layout.FRAMES;
    }

    /** The cells of a {@code grid} export are known, and need no detection. */
    private boolean isStripOrFrame(Path file) {
        return Pictures.isStill(file)
                && !(options.grid().equals(GridOptions.DEFAULT)
                        && dataFiles.clipsFiles().isGrid(file));
    }
}
