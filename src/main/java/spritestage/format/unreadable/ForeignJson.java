package spritestage.format.unreadable;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import spritestage.format.read.Probe;

/** Knows JSON that is no sheet by the keys at its top. */
final class ForeignJson {
    private static final Pattern LIST_START = Pattern.compile("\\s*+\\[\\s*+[\\[\\]{\"\\d]");
    private static final String CUT_THE_IMAGE = "Open the image itself, and give its cell size if that is not found.";
    private static final String RENDER = "Export its animations as PNG sequences, and open their folder.";
    private static final String GAMES_OWN =
            "is JSON, but lists no frames as Aseprite or TexturePacker do, so it may be a game's own data. "
                    + CUT_THE_IMAGE;

    private static final List<Format> FORMATS = List.of(
            new Format("a Spine skeleton, which has bones and no frames. " + RENDER, List.of("skeleton", "bones")),
            new Format("a DragonBones skeleton, which has bones and no frames. " + RENDER, List.of("armature")),
            new Format("a DragonBones atlas of body parts. " + RENDER, List.of("SubTexture")),
            new Format("a Lottie animation, which is drawn from shapes. " + RENDER, List.of("fr", "ip", "layers")),
            animateAtlas("ATLAS"),
            animateAtlas("AN"),
            animateAtlas("ANIMATION"),
            new Format(
                    "a Tiled map. Open one of its tilesets (.tsx), which Tiled can export from the map.",
                    List.of("tilesets", "tilewidth")),
            new Format(
                    "a Tiled tileset in JSON. In Tiled, save it as .tsx, and open that.",
                    List.of("tilecount", "tilewidth")),
            new Format("an LDtk project. Open the image of one of its tilesets.", List.of("defs", "levels")),
            new Format(
                    "a GameMaker resource. Export the sprite as a strip in GameMaker, and open that PNG.",
                    List.of("resourceType")),
            new Format(
                    "a Pixelorama project's data. In Pixelorama, export a spritesheet as a PNG, and open that.",
                    List.of("pixelorama_version")),
            new Format("a CreateJS sprite sheet. " + CUT_THE_IMAGE, List.of("images", "frames")),
            new Format(
                    "a list of Phaser animations, with no frames of its own. Copy its \"anims\" into the atlas's JSON, and open that.",
                    List.of("anims")));

    private ForeignJson() {}

    private record Format(String description, List<String> keys) {}

    private static Format animateAtlas(String key) {
        return new Format(
                "part of an Adobe Animate texture atlas, which has body parts and no frames. In Animate, generate a sprite sheet in the Sparrow or Starling format, and open its XML.",
                List.of(key));
    }

    static Optional<String> identify(Probe file) {
        if (!file.isJson()) {
            return LIST_START.matcher(file.headText()).lookingAt() ? Optional.of(GAMES_OWN) : Optional.empty();
        }
        JsonNode root = file.json().node();
        return FORMATS.stream()
                .filter(format -> format.keys.stream().allMatch(root::has))
                .findFirst()
                .map(format -> "is " + format.description)
                .or(() -> Optional.of(GAMES_OWN));
    }
}
