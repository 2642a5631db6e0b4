package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The characters of one folder, who share its skeletons, motions and camera. */
public final class CharacterFolder {
    private static final int MOST_SKINS = 1024;

    /** A skeleton of version 1 that is saved as a later one is kept beside it under this ending. */
    private static final String FIRST_VERSION = ".v1.bak";

    private CharacterFolder() {}

    /** A stored character, with the others of its folder. */
    public static CharacterFiles open(Path skin) {
        Map<String, CharacterFile> files = filesBeside(skin);
        files.put(FileNames.name(skin), CharacterFiles.readFile(skin));
        return new CharacterFiles(skin, files);
    }

    /** A new character among those of a folder, which need not exist yet. It starts as the first sample that suits the folder's files. */
    public static CharacterFiles create(Path folder, String name) {
        Map<String, CharacterFile> files = filesBeside(folder.resolve(name));
        Path skin = folder.resolve(Naming.unused(
                        name,
                        new CharacterFiles(folder, files)
                                .stems(CharacterFiles.SKIN).stream()
                                        .flatMap(stem -> Stream.of(stem, stem.toLowerCase(Locale.ROOT)))
                                        .toList())
                + CharacterFiles.SKIN);
        List<CharacterFiles> starts = BuiltIn.SAMPLES.stream()
                .map(sample -> new CharacterFiles(skin, files)
                        .with(
                                FileNames.name(skin),
                                CharacterFiles.sample(sample, skin).file(FileNames.name(skin))))
                .toList();
        return starts.stream()
                .filter(start -> Design.ifSound(start).isPresent())
                .findFirst()
                .orElse(starts.get(0));
    }

    /** Work that was kept as texts, laid over the files that its folder has now. */
    public static CharacterFiles resume(CharacterFiles kept, Path skin, boolean isStored) {
        Map<String, CharacterFile> files = filesBeside(skin);
        Path own = isStored
                ? skin
                : create(FileNames.folder(skin), FileNames.stem(skin)).skin();
        kept.own()
                .forEach((name, file) -> files.merge(
                        name.equals(kept.skinFile()) ? FileNames.name(own) : name,
                        file,
                        (stored, work) -> stored.with(work.tree())));
        return new CharacterFiles(own, files);
    }

    /**
     * Writes the files that were edited, all or none, and returns the skin. Changes that were made to them meanwhile are kept.
     * Under another name or in another folder, it is a new character.
     */
    public static Path save(CharacterFiles work, Path skin) {
        boolean inPlace = work.isStored() && skin.equals(work.skin());
        boolean sameFolder = FileNames.folder(skin).equals(FileNames.folder(work.skin()));
        Map<String, CharacterFile> now = filesBeside(skin);
        if (!inPlace && now.keySet().stream().anyMatch(FileNames.name(skin)::equalsIgnoreCase)) {
            throw new UserException("There is already a character called " + Text.quote(FileNames.stem(skin))
                    + " in that folder. Choose another name.");
        }
        Map<String, CharacterFile> changed = new TreeMap<>();
        work.own().forEach((name, file) -> {
            CharacterFile stored = now.get(name);
            if (name.equals(work.skinFile()) && !inPlace) {
                changed.put(FileNames.name(skin), file);
            } else if (sameFolder
                    ? file.isUnsaved() || name.equals(work.skinFile())
                    : !name.endsWith(CharacterFiles.SKIN)) {
                if (!sameFolder && stored != null && !stored.tree().equals(file.tree())) {
                    throw UserException.in(
                            skin.resolveSibling(name), "is not the same as this character's. Choose another folder.");
                }
                changed.put(name, stored == null ? file : file.over(stored));
            }
        });
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        changed.forEach((name, file) -> {
            CharacterFile stored = now.put(name, file);
            if (stored != null
                    && name.endsWith(CharacterFiles.SKELETON)
                    && stored.tree().path("version").asInt(1)
                            < file.tree().path("version").asInt(1)
                    && !Files.exists(skin.resolveSibling(name + FIRST_VERSION))) {
                contents.put(
                        skin.resolveSibling(name + FIRST_VERSION), stored.text().getBytes(UTF_8));
            }
            if (stored == null || file.isUnsaved()) {
                contents.put(
                        FileNames.target(skin.resolveSibling(name)), file.text().getBytes(UTF_8));
            }
        });
        try {
            Design.of(new CharacterFiles(skin, now));
        } catch (CharacterFileException e) {
            throw new UserException(
                    "The folder's files have changed meanwhile, and nothing was saved, since " + e.causeAndFix(), e);
        }
        AtomicFiles.writeAll(contents);
        return FileNames.real(skin);
    }

    /** Whether these files can be copied into a folder with no change to their character, or to any that is there. */
    public static boolean canJoin(List<Path> files, Path folder) {
        Function<List<Path>, Set<String>> shared = all -> all.stream()
                .filter(CharacterFiles::isShared)
                .map(FileNames::name)
                .collect(Collectors.toSet());
        List<Path> there = Files.isDirectory(folder) ? BoundedFiles.list(folder) : List.of();
        return files.stream().noneMatch(CharacterFiles::isOneOf)
                || there.stream().noneMatch(CharacterFiles::isOneOf)
                || shared.apply(there).equals(shared.apply(files));
    }

    private static Map<String, CharacterFile> filesBeside(Path skin) {
        Path folder = FileNames.folder(skin);
        if (!Files.isDirectory(folder)) {
            return new HashMap<>();
        }
        Map<String, CharacterFile> files = CharacterFiles.sharedBeside(skin);
        List<Path> skins = skinsIn(folder);
        if (skins.size() > MOST_SKINS) {
            throw UserException.in(
                    folder,
                    "has " + skins.size() + " characters, and the workshop's limit is " + MOST_SKINS
                            + ". Move some away.");
        }
        skins.forEach(other -> files.put(FileNames.name(other), CharacterFiles.readFile(other)));
        return files;
    }

    public static List<Path> skinsIn(Path folder) {
        return BoundedFiles.list(folder).stream()
                .filter(file -> FileNames.name(file).endsWith(CharacterFiles.SKIN)
                        && !FileNames.name(file).startsWith("."))
                .toList();
    }
}
