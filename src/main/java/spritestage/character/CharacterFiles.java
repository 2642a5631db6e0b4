package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.Migrations;
import spritestage.message.UserException;

/** The files that make one character. A file beside the skin overrides the built-in one of its name. */
public final class CharacterFiles {
    public static final String SKIN = ".skin.yaml";
    public static final String CAMERA = "bake.camera.yaml";

    /** All of a character's files share their versions. Version 2 only adds keys. */
    static final Migrations VERSIONS = new Migrations(List.of(file -> {}));

    static final String SKELETON = ".skeleton.yaml";
    static final String MOTION = ".motion.yaml";
    static final String PARTS = ".parts.yaml";

    private static final int LARGEST_FILE = 256 << 10;
    private static final int MOST_FILES = 64;
    private static final int PARSED_BYTES_PER_CHAR = 40;

    private final Path skin;

    /** By their names. The skin is among them, and in the workshop so are the other skins of its folder. */
    private final Map<String, CharacterFile> own;

    CharacterFiles(Path skin, Map<String, CharacterFile> own) {
        this.skin = skin;
        this.own = new TreeMap<>(own);
    }

    public static CharacterFiles read(Path skin) {
        CharacterFile itself = readFile(skin);
        Map<String, CharacterFile> own = sharedBeside(skin);
        own.put(FileNames.name(skin), itself);
        return new CharacterFiles(skin, own);
    }

    /** A built-in skin, as if it were stored at this path. */
    public static CharacterFiles sample(String name, Path skin) {
        return of(skin, Map.of(FileNames.name(skin), BuiltIn.file(name + SKIN).text()));
    }

    /** A character from the texts of its own files, by their names. */
    public static CharacterFiles of(Path skin, Map<String, String> texts) {
        Map<String, CharacterFile> own = new HashMap<>();
        texts.forEach((name, text) ->
                own.put(name, new CharacterFile(skin.resolveSibling(name).toString(), text, false)));
        return new CharacterFiles(skin, own);
    }

    /** Whether it is named as one of a character's files is. */
    public static boolean isOneOf(Path file) {
        return FileNames.name(file).endsWith(SKIN) || isShared(file);
    }

    public Path skin() {
        return skin;
    }

    /** Whether the skin is a file on the disk. */
    public boolean isStored() {
        return file(skinFile()).isStored();
    }

    /** Those of the files that the disk does not have as they are, and the skin's. */
    public Map<String, String> texts() {
        Map<String, String> texts = new TreeMap<>();
        own.forEach((name, file) -> {
            if (file.isUnsaved() || name.equals(skinFile())) {
                texts.put(name, file.text());
            }
        });
        return texts;
    }

    /** As they are once they have been saved with the skin at this path. */
    public CharacterFiles asStored(Path stored) {
        Map<String, CharacterFile> files = new HashMap<>();
        own.forEach((name, file) -> {
            String now = name.equals(skinFile()) ? FileNames.name(stored) : name;
            files.put(
                    now,
                    file.isUnsaved()
                            ? new CharacterFile(stored.resolveSibling(now).toString(), file.text(), true)
                            : file);
        });
        return new CharacterFiles(stored, files);
    }

    /** The same character as edits of what was last saved, which undo may have gone back past. */
    public CharacterFiles since(CharacterFiles saved) {
        Map<String, CharacterFile> files = new HashMap<>(own);
        files.remove(skinFile());
        saved.own.forEach((name, stored) -> files.put(
                name,
                name.equals(saved.skinFile())
                        ? stored.with(file(skinFile()).tree())
                        : own.containsKey(name) || BuiltIn.has(name)
                                ? stored.with(file(name).tree())
                                : stored));
        return new CharacterFiles(saved.skin, files);
    }

    /** About how many bytes its edited files take. */
    public long weight() {
        return PARSED_BYTES_PER_CHAR
                * own.values().stream()
                        .filter(CharacterFile::isUnsaved)
                        .mapToLong(CharacterFile::length)
                        .sum();
    }

    /** The files that it was read from, which leaves out the built-in ones. */
    public List<Path> ownFiles() {
        return own.keySet().stream().map(skin::resolveSibling).toList();
    }

    public String skinFile() {
        return FileNames.name(skin);
    }

    public String skeletonFile() {
        return parse(skinFile()).get("skeleton").among(stems(SKELETON), "skeleton") + SKELETON;
    }

    /** With one value set, or with null removed. The rest of the file stays as it was written. */
    public CharacterFiles with(String file, List<String> path, @Nullable JsonNode value) {
        return editing(file, root -> Trees.set(root, path, value));
    }

    /** All the files that it needs, built-in ones too, for a skin at another path. They give the same character in any folder. */
    public Map<Path, byte[]> filesFor(Path elsewhere) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Stream.of(
                        Stream.of(skeletonFile(), CAMERA),
                        motionFiles().stream(),
                        parse(skeletonFile())
                                .tree()
                                .path(SkeletonSections.INCLUDE)
                                .valueStream()
                                .map(name -> name.asText() + PARTS))
                .flatMap(names -> names)
                .forEach(name -> files.put(
                        elsewhere.resolveSibling(name), file(name).text().getBytes(UTF_8)));
        files.put(elsewhere, file(skinFile()).text().getBytes(UTF_8));
        return files;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterFiles that && skin.equals(that.skin) && own.equals(that.own);
    }

    @Override
    public int hashCode() {
        return Objects.hash(skin, own);
    }

    Yaml parse(String file) {
        return file(file).yaml();
    }

    Map<String, CharacterFile> own() {
        return Collections.unmodifiableMap(own);
    }

    CharacterFile file(String name) {
        return requireNonNullElseGet(own.get(name), () -> BuiltIn.file(name));
    }

    /** A built-in file that is changed becomes the person's own. */
    CharacterFiles editing(String name, Consumer<ObjectNode> change) {
        ObjectNode root = file(name).tree() instanceof ObjectNode map ? map.deepCopy() : Json.object();
        change.accept(root);
        return root.equals(file(name).tree()) ? this : with(name, file(name).with(root));
    }

    CharacterFiles with(String name, CharacterFile file) {
        CharacterFiles changed = new CharacterFiles(skin, own);
        changed.own.put(name, file);
        return changed;
    }

    /** The names before this ending: the built-in ones first, so that the person's own override them. */
    List<String> stems(String ending) {
        return Stream.concat(
                        BuiltIn.stems(ending).stream().filter(stem -> !own.containsKey(stem + ending)),
                        own.keySet().stream()
                                .filter(name -> name.endsWith(ending))
                                .map(name -> name.substring(0, name.length() - ending.length())))
                .toList();
    }

    /** Those that are for its skeleton. A built-in one is not for a person's own skeleton that merely has its name. */
    List<String> motionFiles() {
        String body = parse(skinFile()).get("skeleton").text();
        boolean builtInFits = BuiltIn.FIRST_BODIES.contains(body) || !own.containsKey(body + SKELETON);
        return stems(MOTION).stream()
                .map(stem -> stem + MOTION)
                .filter(name -> own.containsKey(name)
                        ? parse(name).get("skeleton").text().equals(body)
                        : builtInFits && name.equals(body + MOTION))
                .toList();
    }

    /** The skeletons, motions, parts and camera in a skin's folder. */
    static Map<String, CharacterFile> sharedBeside(Path skin) {
        List<Path> beside = BoundedFiles.list(FileNames.folder(skin)).stream()
                .filter(file -> isShared(file) && !FileNames.name(file).startsWith("."))
                .toList();
        if (beside.size() > MOST_FILES) {
            throw UserException.in(
                    skin,
                    "has " + beside.size() + " skeleton and motion files beside it, and the limit is " + MOST_FILES
                            + ". Move some away.");
        }
        Map<String, CharacterFile> files = new HashMap<>();
        beside.forEach(file -> files.put(FileNames.name(file), readFile(skin.resolveSibling(FileNames.name(file)))));
        return files;
    }

    static CharacterFile readFile(Path file) {
        byte[] bytes = BoundedFiles.head(file, LARGEST_FILE + 1);
        if (bytes.length > LARGEST_FILE) {
            throw UserException.in(
                    file,
                    "is larger than the limit of 256 KB for a character's file. Split it, or remove what is not used.");
        }
        // Text that is pasted from a web page has no-break spaces, which YAML takes for letters.
        return new CharacterFile(file.toString(), Encodings.decode(bytes).replace('\u00a0', ' '), true);
    }

    static boolean isShared(Path file) {
        return Stream.of(SKELETON, MOTION, PARTS, CAMERA).anyMatch(FileNames.name(file)::endsWith);
    }
}
