package spritestage.app.build;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.Importer;
import spritestage.format.clips.ClipsFile;
import spritestage.format.options.ImportOptions;
import spritestage.format.packed.ImageFinder;
import spritestage.format.read.Imported;
import spritestage.format.read.MapNames;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.project.ProjectFile;
import spritestage.project.source.ArtInUse;
import spritestage.project.source.SourceReader;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.project.workspace.WorkspaceFolder;
import spritestage.sheet.Names;

/** Sorts a workspace's files into sheets. A project stands for its art, and a data file for its pictures. */
final class MemberSearch {
    private static final int MOST_SHEETS = 20_000;
    private static final Set<String> WHOLE = Set.of("gif", "ase", "aseprite", "piskel");
    private static final Set<String> DATA = Set.of("json", "atlas", "xml", "plist", "txt", "yaml", "yml");

    private final Workspace workspace;
    private final BuildCache cache;
    private final SourceReader reader;
    private final Progress progress;
    private final Map<Path, String> paths = new LinkedHashMap<>();
    private final Map<Path, List<Path>> namesakes = new HashMap<>();
    private final Map<Path, String> listings = new HashMap<>();

    /** Each sheet's file, with the other files that it stands for. */
    private final Map<Path, List<Path>> sheets = new LinkedHashMap<>();

    private final Set<Path> claimed = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();

    MemberSearch(Workspace workspace, BuildCache cache, SourceReader reader, Progress progress) {
        this.workspace = workspace;
        this.cache = cache;
        this.reader = reader;
        this.progress = progress;
    }

    List<String> warnings() {
        return warnings;
    }

    /** In the order of their names. */
    List<Member> find() {
        WorkspaceFolder.list(workspace).forEach((path, entry) -> paths.put(entry.file(), path));
        paths.keySet()
                .forEach(file -> namesakes
                        .computeIfAbsent(bare(file), unused -> new ArrayList<>())
                        .add(file));
        List<Path> files = List.copyOf(paths.keySet());
        List<Path> projects = files.stream().filter(ProjectFile::hasExtension).toList();
        Map<Path, Path> byRealPath = (projects.isEmpty() ? projects : files)
                .stream().collect(Collectors.toMap(FileNames::real, file -> file, (first, later) -> first));
        for (Path project : projects) {
            add(
                    project,
                    reachedFrom(project).orElseThrow().stream()
                            .flatMap(art -> withItsFiles(art).stream())
                            .map(art -> byRealPath.getOrDefault(art, art))
                            .toList());
        }
        workspace.frameFolders().stream()
                .map(workspace.folder()::resolve)
                .filter(folder -> !claimed.contains(folder))
                .forEach(folder -> add(folder, withItsFiles(folder)));
        List<Path> data = files.stream()
                .filter(file -> DATA.contains(FileNames.extension(file)))
                .toList();
        for (int i = 0; i < data.size(); i++) {
            progress.report("Looking for sheets", i, data.size());
            Path file = data.get(i);
            reachedFrom(file).filter(art -> !claimed.contains(file)).ifPresent(art -> add(file, art));
        }
        // A later page or a clips file may have come before the sheet that it belongs to.
        Set<Path> parts = sheets.entrySet().stream()
                .flatMap(sheet -> sheet.getValue().stream().filter(art -> !art.equals(sheet.getKey())))
                .collect(Collectors.toSet());
        sheets.keySet().removeAll(parts);
        files.stream().filter(file -> !claimed.contains(file) && isMap(file)).forEach(claimed::add);
        files.stream()
                .filter(file -> !claimed.contains(file)
                        && (Pictures.hasExtension(file) || WHOLE.contains(FileNames.extension(file))))
                .forEach(file -> add(file, List.of()));
        files.stream()
                .filter(file -> sheets.containsKey(file) && Pictures.hasExtension(file))
                .forEach(picture -> {
                    Path lost = picture.resolveSibling(FileNames.stem(picture) + ".json");
                    if (cache.hadOutput("files " + lost, picture)) {
                        warnings.add(paths.get(picture) + " has lost its data file, " + FileNames.name(lost)
                                + ", and is now cut as a grid.");
                    }
                });
        return members();
    }

    /** Telling takes a look at the picture, so the answer is kept. */
    private boolean isMap(Path file) {
        if (!MapNames.hasSuffix(file)) {
            return false;
        }
        String id = "map " + file;
        String key = neighbours(file);
        return !cache.current(id, key)
                .orElseGet(() -> cache.put(
                        id,
                        new BuildCache.Entry(
                                key,
                                cache.digestsOf(List.of(file)),
                                MapNames.isMapAmong(file, paths.keySet()) ? Map.of(file, "") : Map.of(),
                                List.of(),
                                List.of())))
                .outputs()
                .isEmpty();
    }

    private void add(Path sheet, List<Path> art) {
        sheets.put(sheet, art);
        claimed.add(sheet);
        claimed.addAll(art);
    }

    private List<Path> withItsFiles(Path art) {
        Stream<Path> more = Files.isDirectory(art)
                ? BoundedFiles.list(art).stream()
                        .flatMap(entry ->
                                Files.isDirectory(entry) ? BoundedFiles.list(entry).stream() : Stream.of(entry))
                        .filter(file -> Pictures.hasExtension(file) || ClipsFile.hasSuffix(file))
                : DATA.contains(FileNames.extension(art))
                        ? reachedFrom(art).orElse(List.of()).stream()
                        : namesakes.getOrDefault(bare(art), List.of()).stream().filter(ClipsFile::hasSuffix);
        return Stream.concat(Stream.of(art), more).toList();
    }

    /** The files that a project names or a data file reaches, or nothing for a file that is no sheet. */
    private Optional<List<Path>> reachedFrom(Path file) {
        String id = "files " + file;
        String key = neighbours(file);
        BuildCache.Entry entry = cache.current(id, key).orElseGet(() -> {
            Map<Path, String> inputs = cache.digestsOf(List.of(file));
            Map<Path, String> reached = new TreeMap<>();
            try {
                if (ProjectFile.hasExtension(file)) {
                    reached.put(file, "");
                    ArtInUse.namedBy(file).forEach(art -> reached.put(art, ""));
                    if (reached.size() == 1) {
                        throw new UserException("It names no art.");
                    }
                } else {
                    read(file, art -> reached.put(art, ""));
                }
                return cache.put(id, new BuildCache.Entry(key, inputs, reached, List.of(), List.of()));
            } catch (UserException broken) {
                return new BuildCache.Entry(
                        "", inputs, whileBroken(file, reached, cache.last(id)), List.of(), List.of());
            }
        });
        return entry.outputs().isEmpty()
                ? Optional.empty()
                : Optional.of(entry.outputs().keySet().stream()
                        .filter(art -> !art.equals(file))
                        .toList());
    }

    private void read(Path file, Consumer<Path> reached) {
        if (!Files.exists(file) || FileNames.name(file).equals(WorkspaceFile.NAME)) {
            return;
        }
        Optional<String> format = Importer.formatOf(file);
        if (format.isEmpty()
                && FileNames.extension(file).equals("json")
                && isDamaged(Json.read(file).node())) {
            throw UserException.in(file, "is damaged.");
        }
        if (format.isEmpty() && FileNames.extension(file).equals("atlas")) {
            throw UserException.in(file, "is no atlas.");
        }
        // A clips file is a sheet only where nothing else describes its pictures.
        if (format.isEmpty()
                || (ClipsFile.hasSuffix(file)
                        && !reader.dataFiles()
                                .sheetOf(file, ImportOptions.DEFAULT)
                                .equals(file))) {
            return;
        }
        reached.accept(file);
        if (!format.get().equals(SkinReader.NAME)) {
            Imported unused = reader.read(file, ImportOptions.DEFAULT, Progress.NONE, reached);
        }
    }

    /** Whether JSON that lists no frames is empty or a packer's, and so not a game's own data. */
    private static boolean isDamaged(JsonNode json) {
        return !json.isContainerNode() || json.path("meta").has("image");
    }

    /** A broken data file goes on standing for its pictures, or they would be cut as grids and exported in its place. */
    private Map<Path, String> whileBroken(Path file, Map<Path, String> reached, Optional<BuildCache.Entry> last) {
        Map<Path, String> art = new TreeMap<>(reached);
        last.ifPresent(entry -> art.putAll(entry.outputs()));
        namesakes.getOrDefault(bare(file), List.of()).stream()
                .filter(other -> FileNames.stem(other).equals(FileNames.stem(file))
                        && (ProjectFile.hasExtension(file)
                                ? !ProjectFile.hasExtension(other)
                                : Pictures.hasExtension(other)))
                .forEach(picture -> art.put(picture, ""));
        if (!art.isEmpty()) {
            art.put(file, "");
        }
        return art;
    }

    private List<Member> members() {
        Map<Path, List<String>> taken = new LinkedHashMap<>();
        sheets.forEach((file, art) -> {
            List<String> own = Stream.concat(
                            Stream.of(paths.containsKey(file) ? paths.get(file) : workspace.pathOf(file)),
                            art.stream().map(paths::get).filter(Objects::nonNull))
                    .distinct()
                    .toList();
            if (workspace.sheets().matchesAny(own) && !workspace.exclude().matchesAny(own)) {
                taken.put(file, own);
            }
        });
        if (taken.size() > MOST_SHEETS) {
            throw UserException.in(
                    workspace.file(),
                    "takes in " + Text.count(taken.size(), "sheet")
                            + ", and the limit is 20,000. Exclude some, or divide them among workspaces.");
        }
        List<Path> files = List.copyOf(taken.keySet());
        List<String> wanted = files.stream()
                .map(file -> nameOf(file, requireNonNull(taken.get(file)).get(0)))
                .toList();
        List<String> names = Names.ofFiles(wanted.stream(), "");
        List<Member> members = new ArrayList<>();
        Map<String, String> firstWith = new HashMap<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            List<String> own = requireNonNull(taken.get(file));
            if (!names.get(i).equals(wanted.get(i))) {
                String other = firstWith.get(ImageFinder.loosely(wanted.get(i)));
                warnings.add(own.get(0) + " is called " + Text.quote(names.get(i))
                        + (other == null
                                ? ", which every system allows as a file's name."
                                : ", since " + other + " has its name. If the two are the same art, exclude one."));
            }
            firstWith.putIfAbsent(ImageFinder.loosely(wanted.get(i)), own.get(0));
            members.add(new Member(
                    names.get(i),
                    file,
                    own,
                    ProjectFile.hasExtension(file)
                            ? null
                            : workspace.leaderOf(own).orElse(null),
                    neighbours(file)));
        }
        return members.stream().sorted(Comparator.comparing(Member::name)).toList();
    }

    /** The path less its extension, with a dash after each folder. It does not depend on the other sheets. */
    private static String nameOf(Path file, String path) {
        int extension = Files.isDirectory(file)
                ? 0
                : FileNames.name(file).length() - ClipsFile.stemOf(file).length();
        return path.substring(0, path.length() - extension).replace('/', '-');
    }

    /** A skin or a sheet with modes finds files by what is in its folder, and any other by its own name. */
    private String neighbours(Path file) {
        return Set.of("yaml", "yml").contains(FileNames.extension(file))
                ? listings.computeIfAbsent(
                        FileNames.folder(file),
                        folder -> Files.isReadable(folder)
                                ? Digests.hex(BoundedFiles.list(folder).stream()
                                        .filter(other -> paths.containsKey(other) && !ProjectFile.hasExtension(other))
                                        .toList()
                                        .toString())
                                : "")
                : namesakes.getOrDefault(bare(file), List.of()).stream()
                        .map(FileNames::name)
                        .collect(Collectors.joining("/"));
    }

    /** The path up to the first dot of its name. A map has that of its picture. */
    private static Path bare(Path file) {
        String own = String.valueOf(file.getFileName());
        String name = MapNames.ownerOf(own).orElse(own);
        return file.resolveSibling(
                name.substring(0, (name + ".").indexOf('.', 1)).toLowerCase(Locale.ROOT));
    }
}
