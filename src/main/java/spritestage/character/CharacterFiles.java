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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.files.Resources;
import spritestage.io.json.Migrations;
import spritestage.message.UserException;

/** The texts of the files that make one character. A file beside the skin overrides the built-in one of its name. */
public final class CharacterFiles {
    public static final String SKIN = ".skin.yaml";
    public static final String CAMERA = "bake.camera.yaml";
    public static final List<String> SKELETONS = List.of("humanoid", "quadruped");
    public static final List<String> SAMPLES = List.of("knight", "witch", "rover", "smith", "fox", "dragon");

    /** The skin, skeleton, motion and camera share their versions. A step tells them apart by their keys. */
    static final Migrations VERSIONS = Migrations.NONE;

    static final String SKELETON = ".skeleton.yaml";
    static final String MOTION = ".motion.yaml";

    private static final int LARGEST_FILE = 256 << 10;
    private static final int MOST_FILES = 64;
    private static final int PARSED_BYTES_PER_CHAR = 40;

    private final Path skin;

    /** The texts by file name, the skin's among them. */
    private final Map<String, String> own;

    /** The files parsed so far. A changed copy reuses all but the one that changed. */
    private final Map<String, Yaml> parsed = new ConcurrentHashMap<>();

    CharacterFiles(Path skin, Map<String, String> own) {
        this.skin = skin;
        this.own = new TreeMap<>(own);
    }

    public static CharacterFiles read(Path skin) {
        Map<String, String> own = new HashMap<>(Map.of(FileNames.name(skin), text(skin)));
        List<Path> beside = BoundedFiles.list(FileNames.folder(skin)).stream()
                .filter(file -> Stream.of(SKELETON, MOTION, CAMERA).anyMatch(FileNames.name(file)::endsWith)
                        && !FileNames.name(file).startsWith("."))
                .toList();
        if (beside.size() > MOST_FILES) {
            throw UserException.in(
                    skin,
                    "has " + beside.size() + " skeleton and motion files beside it, and the limit is " + MOST_FILES
                            + ". Move some away.");
        }
        beside.forEach(file -> own.putIfAbsent(FileNames.name(file), text(file)));
        return new CharacterFiles(skin, own);
    }

    /** A built-in skin, as if it were stored at this path. */
    public static CharacterFiles sample(String name, Path skin) {
        return new CharacterFiles(skin, Map.of(FileNames.name(skin), builtIn(name + SKIN)));
    }

    /** Whether it is named as a skin, a skeleton, a motion or a camera is. */
    public static boolean isOneOf(Path file) {
        return Stream.of(SKIN, SKELETON, MOTION, CAMERA).anyMatch(FileNames.name(file)::endsWith);
    }

    public Path skin() {
        return skin;
    }

    /** A character from the texts of its own files, by their names. */
    public static CharacterFiles of(Path skin, Map<String, String> texts) {
        return new CharacterFiles(skin, texts);
    }

    public Map<String, String> texts() {
        return Collections.unmodifiableMap(own);
    }

    /** About how many bytes it takes once its files are parsed. */
    public long weight() {
        return PARSED_BYTES_PER_CHAR
                * own.values().stream().mapToLong(String::length).sum();
    }

    /** The files that it was read from, which leaves out the built-in ones. */
    public List<Path> ownFiles() {
        return own.keySet().stream().map(skin::resolveSibling).toList();
    }

    public String skinFile() {
        return FileNames.name(skin);
    }

    public String skeletonFile() {
        return parse(skinFile())
                        .get("skeleton")
                        .among(
                                named(SKELETON).stream()
                                        .map(file -> file.substring(0, file.length() - SKELETON.length()))
                                        .toList(),
                                "skeleton")
                + SKELETON;
    }

    Yaml parse(String file) {
        return asWritten(file).upgraded(VERSIONS);
    }

    private Yaml asWritten(String file) {
        String name = own.containsKey(file) ? skin.resolveSibling(file).toString() : "the built-in " + file;
        return parsed.computeIfAbsent(file, unused -> Yaml.read(name, textOf(file)));
    }

    /** With one value set, or with null removed. The rest of the file stays as it was written. */
    public CharacterFiles with(String file, List<String> path, @Nullable JsonNode value) {
        JsonNode root = parse(file).tree().deepCopy();
        JsonNode holder = root;
        for (String step : path.subList(0, path.size() - 1)) {
            holder = holder.isArray()
                    ? holder.get(Integer.parseInt(step))
                    : holder.path(step).isContainerNode() ? holder.get(step) : ((ObjectNode) holder).putObject(step);
        }
        String last = path.get(path.size() - 1);
        if (value == null) {
            ((ObjectNode) holder).remove(last);
        } else {
            ((ObjectNode) holder).set(last, value);
        }
        return withText(file, YamlEditor.change(textOf(file), asWritten(file).tree(), root));
    }

    /** With a built-in skin's text in place of its own. */
    public CharacterFiles withSkinOf(String sample) {
        return withText(skinFile(), builtIn(sample + SKIN));
    }

    /** All the files that it needs, built-in ones too, for a skin at another path. They give the same character in any folder. */
    public Map<Path, byte[]> filesFor(Path elsewhere) {
        String body = parse(skinFile()).get("skeleton").text();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(skeletonFile(), CAMERA),
                        named(MOTION).stream()
                                .filter(file ->
                                        parse(file).get("skeleton").text().equals(body)))
                .forEach(file ->
                        files.put(elsewhere.resolveSibling(file), textOf(file).getBytes(UTF_8)));
        files.put(elsewhere, textOf(skinFile()).getBytes(UTF_8));
        return files;
    }

    /** The files with this ending: the built-in ones first, so that the person's own override them. */
    List<String> named(String ending) {
        return Stream.concat(
                        SKELETONS.stream().map(name -> name + ending).filter(file -> !own.containsKey(file)),
                        own.keySet().stream().filter(file -> file.endsWith(ending)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterFiles that && skin.equals(that.skin) && own.equals(that.own);
    }

    @Override
    public int hashCode() {
        return Objects.hash(skin, own);
    }

    private CharacterFiles withText(String file, String text) {
        CharacterFiles changed = new CharacterFiles(skin, own);
        changed.own.put(file, text);
        changed.parsed.putAll(parsed);
        changed.parsed.remove(file);
        return changed;
    }

    private String textOf(String file) {
        return requireNonNullElseGet(own.get(file), () -> builtIn(file));
    }

    private static String builtIn(String file) {
        return new String(Resources.bytes("sample-sheets/characters/" + file), UTF_8);
    }

    private static String text(Path file) {
        byte[] bytes = BoundedFiles.head(file, LARGEST_FILE + 1);
        if (bytes.length > LARGEST_FILE) {
            throw UserException.in(
                    file,
                    "is larger than the limit of 256 KB for a character's file. Split it, or remove what is not used.");
        }
        // Text that is pasted from a web page has no-break spaces, which YAML takes for letters.
        return Encodings.decode(bytes).replace('\u00a0', ' ');
    }
}
