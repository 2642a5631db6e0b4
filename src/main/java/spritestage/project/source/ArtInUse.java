package spritestage.project.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.character.CharacterFiles;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Probe;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.files.FileSet;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.project.ProjectFile;
import spritestage.sheet.NumberedName;

/** Finds out which of some files are the source art of a project. */
public final class ArtInUse {
    /** The data files of Godot and Tiled, whose images may lie in any folder. */
    private static final Set<String> REACH_ANYWHERE = Set.of("tres", "tscn", "tsx");

    private final List<Path> files;
    private final FileSet asSet;
    private final Path folder;
    private final Map<Listed, List<Path>> bySource = new HashMap<>();

    /** What a project says of a source's files. */
    private record Listed(Path path, List<Path> only, List<Path> located) {}

    private ArtInUse(Path folder, List<Path> files) {
        this.files = files;
        this.asSet = new FileSet(files);
        this.folder = FileNames.target(folder);
    }

    /**
     * For each file that is some project's art, one such project. The files lie in the folder.
     *
     * @param known projects to look at besides those near the folder
     */
    public static Map<Path, Path> among(Path folder, List<Path> files, Collection<Path> known) {
        Map<Path, Path> projects = new LinkedHashMap<>();
        if (!files.isEmpty()) {
            ArtInUse search = new ArtInUse(folder, files);
            Set<Path> places = new LinkedHashSet<>(List.of(search.folder));
            files.forEach(file -> places.add(FileNames.folder(FileNames.target(file))));
            Stream.concat(places.stream().flatMap(place -> NearbyProjects.around(place).stream()), known.stream())
                    .map(FileNames::target)
                    .distinct()
                    .forEach(project -> sourcesOf(project).stream()
                            .flatMap(source -> search.bySource.computeIfAbsent(source, search::usedBy).stream())
                            .forEach(file -> projects.putIfAbsent(file, project)));
        }
        return projects;
    }

    private List<Path> usedBy(Listed source) {
        List<Path> used = Stream.of(List.of(source.path), source.only, source.located, filesNamedBy(source))
                .flatMap(List::stream)
                .filter(asSet::contains)
                .toList();
        return used.isEmpty()
                ? List.of()
                : files.stream().filter(new FileSet(used)::contains).toList();
    }

    /** A folder's frames, or a data file's images. A packer's lie beside it or below, so such a source elsewhere is not read. */
    private List<Path> filesNamedBy(Listed source) {
        Path path = FileNames.target(source.path);
        if (Files.isDirectory(path)) {
            return files.stream()
                    .filter(file -> source.only.isEmpty()
                            && Pictures.hasExtension(file)
                            && Sources.isFrameFolder(path, FileNames.folder(FileNames.target(file))))
                    .toList();
        }
        List<Path> named = new ArrayList<>();
        try {
            if (isNear(source.path) && mayName(source.path)) {
                ImportOptions options = ImportOptions.DEFAULT.withRepair(true);
                for (Path image : source.located) {
                    options = options.withLocated(FileNames.name(image), image);
                }
                Importer.read(source.path, options, Progress.NONE, named::add);
            }
        } catch (UserException e) {
            return named; // A sheet that is broken for now still has the files that were reached.
        }
        return named;
    }

    private boolean isNear(Path dataFile) {
        return REACH_ANYWHERE.contains(FileNames.extension(dataFile))
                || Stream.of(dataFile, FileNames.target(dataFile))
                        .anyMatch(path -> folder.startsWith(FileNames.folder(FileNames.real(path)))
                                || asSet.contains(path.resolveSibling(FileNames.stem(path) + ".png")));
    }

    /** A quick look at a data file's text, which saves reading the images of every sheet in the folder. */
    private boolean mayName(Path source) {
        Probe probe = new Probe(source);
        if (probe.headText().indexOf('\0') >= 0 || FileNames.name(source).endsWith(CharacterFiles.SKIN)) {
            return false;
        }
        String text = probe.text().toLowerCase(Locale.ROOT);
        String ownStem = FileNames.stem(source).toLowerCase(Locale.ROOT);
        return files.stream()
                .map(file -> NumberedName.of(FileNames.stem(file)).stem().toLowerCase(Locale.ROOT))
                .distinct()
                .anyMatch(stem -> ownStem.startsWith(stem) || text.contains(stem) || !stem.matches("\\p{ASCII}*"));
    }

    /** The files and folders that a project names as its art. */
    public static List<Path> namedBy(Path project) {
        return sourcesOf(project).stream()
                .flatMap(source -> Stream.concat(
                        source.only.isEmpty() ? Stream.of(source.path) : source.only.stream(), source.located.stream()))
                .toList();
    }

    /** Reads only the paths, so that a project that is large, damaged further on or of a newer version counts too. */
    private static List<Listed> sourcesOf(Path project) {
        List<Listed> sources = new ArrayList<>();
        try {
            String text = Encodings.decode(BoundedFiles.bytes(project, ProjectFile.MAX_MEGABYTES));
            Path home = FileNames.folder(project);
            Json.eachItem(project, text, "sources", source -> {
                Path path = source.get("path").path(home);
                JsonValue options = source.get("options");
                sources.add(new Listed(
                        path,
                        options.get("only").items().stream()
                                .map(name -> name.path(path))
                                .toList(),
                        List.copyOf(options.get("located")
                                .fields(file -> file.path(home))
                                .values())));
            });
        } catch (UserException e) {
            return sources; // What cannot be read as a project is no reason to stop a write.
        }
        return sources;
    }
}
