package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import spritestage.io.files.Resources;

/** The bodies, wardrobes and samples that come with the program. */
public final class BuiltIn {
    public static final List<String> BODIES = List.of("humanoid", "quadruped", "slime", "robot", "bird", "ghost");
    public static final List<String> SAMPLES = List.of(
            "villager",
            "knight",
            "witch",
            "wizard",
            "rover",
            "smith",
            "cat",
            "pirate",
            "fairy",
            "fox",
            "dragon",
            "slime",
            "robot",
            "bird",
            "ghost");

    /** Their motions also move a person's own skeleton of the same name, so they may name only the parts that version 1 had. */
    static final List<String> FIRST_BODIES = BODIES.subList(0, 2);

    private static final List<String> SHARED_PARTS =
            List.of("eyes", "mouths", "hair", "hats", "ears", "clothes", "gear");
    private static final Map<String, CharacterFile> READ = new ConcurrentHashMap<>();

    private BuiltIn() {}

    /** The names before this ending. Skins are left out, since no other file refers to one. */
    static List<String> stems(String ending) {
        return ending.equals(CharacterFiles.PARTS)
                ? SHARED_PARTS
                : ending.equals(CharacterFiles.SKIN) ? List.of() : BODIES;
    }

    static boolean has(String name) {
        return name.equals(CharacterFiles.CAMERA)
                || Stream.of(CharacterFiles.SKELETON, CharacterFiles.MOTION, CharacterFiles.PARTS)
                        .anyMatch(ending -> stems(ending).stream().anyMatch(stem -> name.equals(stem + ending)));
    }

    static CharacterFile file(String name) {
        return READ.computeIfAbsent(
                name,
                unused -> new CharacterFile(
                        "the built-in " + name,
                        new String(Resources.bytes("sample-sheets/characters/" + name), UTF_8),
                        false));
    }

    public static Skeleton body(String name) {
        return SkeletonReader.read(
                name,
                new SkeletonSections(
                        CharacterFiles.sample(SAMPLES.get(0), Path.of(name + CharacterFiles.SKIN)),
                        name + CharacterFiles.SKELETON));
    }
}
