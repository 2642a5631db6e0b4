package spritestage.character;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;

/** A character's files and what they mean. Each change is parsed and checked, so a design is always valid. */
public record Design(CharacterFiles characterFiles, BoxModel boxModel, Motions motions) {
    public static Design of(CharacterFiles characterFiles) {
        Yaml skin = characterFiles
                .parse(characterFiles.skinFile())
                .allowing("version", "skeleton", "colours", "shape", "parts", "modes", "bake");
        Skeleton skeleton =
                SkeletonReader.read(skin.get("skeleton").text(), characterFiles.parse(characterFiles.skeletonFile()));
        Motions motions = Motions.read(characterFiles, skeleton);
        return new Design(characterFiles, BoxModel.read(characterFiles, skeleton, motions), motions);
    }

    /** A place in one of the files. */
    public record Spot(String file, List<String> path) {
        public Spot in(String... deeper) {
            return new Spot(
                    file, Stream.concat(path.stream(), Arrays.stream(deeper)).toList());
        }

        public String name() {
            return path.get(path.size() - 1);
        }
    }

    public Spot skin(String... path) {
        return new Spot(characterFiles.skinFile(), List.of(path));
    }

    public Spot camera(String key) {
        return new Spot(CharacterFiles.CAMERA, List.of(key));
    }

    public Spot parts() {
        return skeleton("parts");
    }

    public Spot pose(String name) {
        return motion("poses", name);
    }

    public Spot animation(String name) {
        return motion("animations", name);
    }

    /** What is written there, which is a missing node if nothing is. */
    public JsonNode get(Spot spot) {
        JsonNode node = characterFiles.parse(spot.file).tree();
        for (String step : spot.path) {
            node = node.isArray() ? node.path(Integer.parseInt(step)) : node.path(step);
        }
        return node.deepCopy();
    }

    /** With one value set, or with null removed. */
    public Design with(Spot spot, @Nullable JsonNode value) {
        return changed(characterFiles.with(spot.file, spot.path, value));
    }

    /** Without a part, a pose or an animation, which nothing else may be using. */
    public Design without(Spot spot) {
        try {
            return of(characterFiles.with(spot.file, spot.path, null));
        } catch (CharacterFileException e) {
            throw new UserException(
                    Text.quote(spot.name()) + " is still used by " + e.holder() + ". Change that first.", e);
        }
    }

    public Design with(Spot spot, String text) {
        return with(spot, TextNode.valueOf(text));
    }

    /** With a value under a name that must be free. */
    public Design adding(Spot spot, JsonNode value) {
        if (!get(spot).isMissingNode()) {
            throw new UserException(Text.quote(spot.name()) + " is taken. Choose another name.");
        }
        return with(spot, value);
    }

    /** Putting a part on takes off its alternatives. */
    public Design wearing(String option, boolean worn) {
        return with(
                skin("parts"),
                Json.texts(boxModel.skeleton().options().stream()
                        .filter(other -> other.equals(option)
                                ? worn
                                : boxModel.options().contains(other)
                                        && !(worn && Skeleton.groupOf(other).equals(Skeleton.groupOf(option))))
                        .toList()));
    }

    public Design withMode(String mode, boolean baked) {
        List<String> modes = motions.modes(boxModel.skeleton()).keySet().stream()
                .filter(other -> other.equals(mode) ? baked : boxModel.modes().containsKey(other))
                .toList();
        if (modes.isEmpty()) {
            throw new UserException("A character needs at least one mode.");
        }
        return with(skin("modes"), Json.texts(modes));
    }

    /** The mode that an animation is baked as. Empty if another animation overrides it for that mode. */
    public Optional<String> modeOf(String animation) {
        return motions.modes(boxModel.skeleton()).entrySet().stream()
                .filter(mode -> mode.getValue().equals(animation))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Gives an animation another length. Its keyframes keep their share of it. */
    public Design lasting(String name, int ms) {
        ObjectNode written = (ObjectNode) get(animation(name));
        double factor =
                (double) ms / requireNonNull(motions.animations().get(name)).ms();
        written.path("keys")
                .forEach(key ->
                        ((ObjectNode) key).put("at", Math.round(key.path("at").asDouble() * factor)));
        return with(animation(name), written.put("ms", ms));
    }

    /** Attaches a part in another way. With a fixed centre, the parent may be empty. */
    public Design attaching(String part, Part.Attachment way, String parent) {
        ObjectNode written = (ObjectNode) get(parts().in(part));
        Arrays.stream(Part.Attachment.values()).forEach(other -> written.remove(other.key()));
        written.remove("parent");
        if (way == Part.Attachment.CENTRE) {
            written.set(way.key(), Json.texts(List.of("0", "0", "0")));
        }
        if (!parent.isEmpty()) {
            written.put(way == Part.Attachment.CENTRE ? "parent" : way.key(), parent);
        }
        return with(parts().in(part), written);
    }

    /** Gives a part a palette slot of its own, which starts as the colour that it has. */
    public Design withNewSlot(String part, String slot) {
        int colour =
                boxModel.colours().getOrDefault(get(parts().in(part, "colour")).asText(), 0);
        return adding(skeleton("palette", slot), TextNode.valueOf(Argb.hex(colour)))
                .with(parts().in(part, "colour"), slot);
    }

    /** Makes a part grow every way with a new shape parameter. */
    public Design withNewParameter(String part, String parameter) {
        return adding(skeleton("shape", parameter), Json.texts(List.of("0.5", "2")))
                .with(parts().in(part, "grow"), Json.texts(Collections.nCopies(3, parameter)));
    }

    /** The shape parameter that scales each axis of a part, whether it is written there or is its parent's. */
    public List<String> growthOf(String part) {
        return boxModel.skeleton().part(part).orElseThrow().grow();
    }

    public Design growing(String part, int axis, String parameter) {
        List<String> axes = new ArrayList<>(growthOf(part));
        axes.set(axis, parameter);
        return with(parts().in(part, "grow"), Json.texts(axes));
    }

    private static Design changed(CharacterFiles characterFiles) {
        try {
            return of(characterFiles);
        } catch (CharacterFileException e) {
            throw new UserException("That cannot be done: " + e.causeAndFix(), e);
        }
    }

    private Spot skeleton(String... path) {
        return new Spot(characterFiles.skeletonFile(), List.of(path));
    }

    /** A new pose or animation goes into the skeleton's own motion file. */
    private Spot motion(String kind, String name) {
        return new Spot(
                motions.files()
                        .getOrDefault(kind + "/" + name, boxModel.skeleton().id() + CharacterFiles.MOTION),
                List.of(kind, name));
    }
}
