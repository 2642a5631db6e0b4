package spritestage.app.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.character.CharacterFolder;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.OlderProject;
import spritestage.project.ProjectFile;

/** Saves a document as a project. */
public record Saver(UserFolders folders) {

    /**
     * What a save did.
     *
     * @param relocated the samples and pasted images that were copied beside the project, and where to
     */
    public record Result(Opened.SavedFile file, Map<Path, Path> relocated) {
        /** Points a document at the copies. */
        public Document relocate(Document document) {
            return Saver.relocate(document, relocated);
        }
    }

    /** Whether another program has changed the project since it was read or saved. One that is gone has not. */
    public static boolean changedOnDisk(Opened.SavedFile saved) {
        return Files.exists(saved.path())
                && !Opened.SavedFile.of(saved.path(), BoundedFiles.bytes(saved.path(), ProjectFile.MAX_MEGABYTES))
                        .digest()
                        .equals(saved.digest());
    }

    /** Writes the project, and the art that has no home yet, all or nothing. A project of an earlier version is kept beside it. */
    public Result save(Document document, Path file) {
        return save(document, file, () -> {});
    }

    /** As {@link #save}, but refuses if another program has changed the project since it was read. */
    public Result saveOver(Document document, Opened.SavedFile saved) {
        return save(document, saved.path(), () -> {
            if (changedOnDisk(saved)) {
                throw UserException.in(
                        saved.path(), "was changed by another program meanwhile, so nothing was saved. Try again.");
            }
        });
    }

    private Result save(Document document, Path given, Runnable precondition) {
        Path file = FileNames.target(given);
        Predicate<Path> isHomeless = path -> Stream.of(folders.unsavedArt(), folders.characters())
                .map(FileNames::target)
                .anyMatch(path::startsWith);
        Map<Path, byte[]> files = new LinkedHashMap<>(OlderProject.copyOf(file, ProjectFile.VERSIONS));
        Map<Path, Path> relocated = new HashMap<>();
        for (Source source : document.sources()) {
            if (isHomeless.test(source.path()) && !isHomeless.test(file)) {
                // A data file names its image, so where a name is taken by other art, they all go into a folder of
                // their own.
                copyInto(
                        Stream.concat(Stream.of(FileNames.folder(file)), numbered(file, "-art")),
                        source.reading().files(),
                        files,
                        relocated);
            }
        }
        List<Path> emotes = document.avatar().emotes().files().stream()
                .filter(emote -> isHomeless.test(emote) && !isHomeless.test(file))
                .toList();
        copyInto(numbered(file, "-emotes"), emotes, files, relocated);
        byte[] content = ProjectFile.encode(relocate(document, relocated), file);
        files.put(file, content);
        new GuardedWriter(List.of())
                .write(
                        new Output(FileNames.parent(file), files, document.sourceFiles(), null),
                        art -> false,
                        precondition,
                        Progress.NONE);
        return new Result(Opened.SavedFile.of(file, content), relocated);
    }

    /** Folders beside a project, named after it. */
    private static Stream<Path> numbered(Path project, String suffix) {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n ->
                        FileNames.folder(project).resolve(FileNames.stem(project) + suffix + (n == 1 ? "" : "-" + n)));
    }

    /** Into the first of the folders that has room for them all. */
    private static void copyInto(
            Stream<Path> candidates, List<Path> art, Map<Path, byte[]> files, Map<Path, Path> relocated) {
        Map<Path, byte[]> contents =
                art.stream().distinct().collect(Collectors.toMap(Function.identity(), Saver::read));
        Path folder = candidates
                .filter(candidate -> CharacterFolder.canJoin(art, candidate))
                .filter(candidate ->
                        art.stream().allMatch(one -> isFree(candidate.resolve(FileNames.name(one)), contents.get(one))))
                .findFirst()
                .orElseThrow();
        contents.forEach((original, content) -> {
            Path copy = folder.resolve(FileNames.name(original));
            relocated.put(original, copy);
            if (!Files.exists(copy)) {
                files.put(copy, content);
            }
        });
    }

    private static boolean isFree(Path file, byte @Nullable [] content) {
        return !Files.exists(file) || (Files.isRegularFile(file) && Arrays.equals(read(file), content));
    }

    private static byte[] read(Path art) {
        return BoundedFiles.bytes(art, ProjectFile.MAX_MEGABYTES);
    }

    private static Document relocate(Document document, Map<Path, Path> moves) {
        return moves.isEmpty()
                ? document
                : document.withSources(document.sources().stream()
                                .map(source -> source.moved(moves))
                                .toList())
                        .withAvatar(document.avatar()
                                .withEmotes(document.avatar().emotes().moved(moves)));
    }
}
