package spritestage.paperdoll;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.Json;
import spritestage.io.Text;
import spritestage.io.UserException;

/** A character's files and what they mean. Each change is read back, so a design is never a broken one. */
public record Design(Kit kit, Doll doll, Motions motions) {
    public static Design of(Kit kit) {
        Yaml skin =
                kit.parse(kit.skinFile()).allowing("version", "skeleton", "colours", "shape", "parts", "modes", "bake");
        Skeleton skeleton = SkeletonReader.read(skin.get("skeleton").text(), kit.parse(kit.skeletonFile()));
        Motions motions = Motions.read(kit, skeleton);
        return new Design(kit, Doll.read(kit, skeleton, motions), motions);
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
        return new Spot(kit.skinFile(), List.of(path));
    }

    public Spot camera(String key) {
        return new Spot(Kit.CAMERA, List.of(key));
    }

    public Spot parts() {
        return new Spot(kit.skeletonFile(), List.of("parts"));
    }

    public Spot pose(String name) {
        return motion("poses", name);
    }

    public Spot animation(String name) {
        return motion("animations", name);
    }

    /** What is written there, which is a missing node if nothing is. */
    public JsonNode get(Spot spot) {
        JsonNode node = kit.parse(spot.file).tree();
        for (String step : spot.path) {
            node = node.isArray() ? node.path(Integer.parseInt(step)) : node.path(step);
        }
        return node.deepCopy();
    }

    /** With one value set, or with null removed. */
    public Design with(Spot spot, @Nullable JsonNode value) {
        return of(kit.with(spot.file, spot.path, value));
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
                Json.texts(doll.skeleton().options().stream()
                        .filter(other -> other.equals(option)
                                ? worn
                                : doll.options().contains(other)
                                        && !(worn && Skeleton.groupOf(other).equals(Skeleton.groupOf(option))))
                        .toList()));
    }

    public Design withMode(String mode, boolean baked) {
        List<String> modes = motions.modes(doll.skeleton()).keySet().stream()
                .filter(other -> other.equals(mode) ? baked : doll.modes().containsKey(other))
                .toList();
        if (modes.isEmpty()) {
            throw new UserException("A character needs at least one mode.");
        }
        return with(skin("modes"), Json.texts(modes));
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

    /** A new pose or animation goes into the skeleton's own motion file. */
    private Spot motion(String kind, String name) {
        return new Spot(
                motions.files().getOrDefault(kind + "/" + name, doll.skeleton().id() + Kit.MOTION),
                List.of(kind, name));
    }
}
