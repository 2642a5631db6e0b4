package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.message.UserException;

/** What a character can start from: the others of its folder, the samples, and a blank body. */
public final class Starts {
    private static final String BLANK = """
        # x is the character's left, y is up and z is forward. A unit is a pixel of a 48-pixel cell.
        version: 2
        include: [eyes, mouths]
        palette:
          body: ["#8fb8e8", "#f0b64a", "#e87fae", "#54a866"]
        parts:
          head: {centre: [0, 0, 0], size: [18, 16, 16], round: 3, colour: body, soft: true}
        """;

    private static final String BLANK_MOTION = """
        version: 2
        skeleton: "%s"
        poses:
          rest: {}
          hop: {move: [0, 2, 0]}
        animations:
          idle: {ms: 1000, frames: 1, keys: [{at: 0, pose: rest}]}
          walk:
            ms: 480
            frames: 4
            keys:
              - {at: 0, pose: rest, marks: [step]}
              - {at: 240, pose: hop}
        """;

    /** {@code own} says whether it is one of the person's. */
    public record Start(String name, boolean own, Design design) {}

    private Starts() {}

    /** Each is this character with that one's skin. Those that the folder's files do not suit are left out. */
    public static List<Start> of(Design design) {
        CharacterFiles files = design.characterFiles();
        return Stream.concat(
                        files.stems(CharacterFiles.SKIN).stream()
                                .filter(name -> !files.skinFile().equals(name + CharacterFiles.SKIN))
                                .flatMap(name -> start(design, name, true)),
                        BuiltIn.SAMPLES.stream().flatMap(name -> start(design, name, false)))
                .toList();
    }

    public static Design from(Design design, String name, boolean own) {
        CharacterFiles files = design.characterFiles();
        JsonNode skin =
                (own ? files.file(name + CharacterFiles.SKIN) : BuiltIn.file(name + CharacterFiles.SKIN)).tree();
        Design started = design.changed(
                files.with(files.skinFile(), files.file(files.skinFile()).with(skin)));
        return own ? started : withEveryAnimation(started);
    }

    /** So that one which was made for another character of the folder is baked too, if there is room for it. */
    public static Design withEveryAnimation(Design design) {
        try {
            return design.with(
                    design.skin("modes"),
                    Json.texts(List.copyOf(
                            design.motions().modes(design.skeleton()).keySet())));
        } catch (UserException tooMany) {
            return design;
        }
    }

    /** With a new skeleton of one part that has a face, and hops. */
    public static Design blank(Design design, String typed) {
        CharacterFiles files = design.characterFiles();
        String name = Naming.free(
                Naming.of(typed),
                Stream.of(CharacterFiles.SKELETON, CharacterFiles.MOTION)
                        .flatMap(ending -> files.stems(ending).stream())
                        .toList());
        return design.changed(files.with(
                        name + CharacterFiles.MOTION,
                        new CharacterFile(name + CharacterFiles.MOTION, BLANK_MOTION.formatted(name), false))
                .with(name + CharacterFiles.SKELETON, new CharacterFile(name + CharacterFiles.SKELETON, BLANK, false))
                .editing(
                        files.skinFile(), skin -> skin.retain("version", "bake").put("skeleton", name)));
    }

    /** Whether its folder has a copy of a built-in body from before there was a wardrobe to include. */
    public static boolean hasOldBody(Design design) {
        CharacterFiles files = design.characterFiles();
        return BuiltIn.FIRST_BODIES.contains(design.skeleton().id())
                && !files.parse(files.skeletonFile()).has(SkeletonSections.INCLUDE);
    }

    public static Design withNewBody(Design design) {
        CharacterFiles files = design.characterFiles();
        String skeleton = files.skeletonFile();
        return design.changed(files.with(
                skeleton, files.file(skeleton).with(BuiltIn.file(skeleton).tree())));
    }

    private static Stream<Start> start(Design design, String name, boolean own) {
        try {
            return Stream.of(new Start(name, own, from(design, name, own)));
        } catch (UserException unsuited) {
            return Stream.empty();
        }
    }
}
