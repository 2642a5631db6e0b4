package spritestage.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;

/**
 * The versions of one of our own formats. The first is 1, and each step turns a file of one version into the next, so a
 * reader knows only the newest.
 */
public record Migrations(List<Consumer<ObjectNode>> steps) {
    /** For a format that has had one version. */
    public static final Migrations NONE = new Migrations(List.of());

    public int newest() {
        return steps.size() + 1;
    }

    /** The file as the newest version has it. One that a later release wrote is refused. */
    public JsonValue upgrade(JsonValue root) {
        return new JsonValue(upgrade(root.node(), root.version(newest())), root.file(), root.place());
    }

    /** A changed copy of a tree of this version, or the tree itself if that is the newest. */
    public JsonNode upgrade(JsonNode tree, int version) {
        if (version == newest()) {
            return tree;
        }
        ObjectNode upgraded = tree.deepCopy();
        steps.subList(version - 1, steps.size()).forEach(step -> step.accept(upgraded));
        return upgraded.put("version", newest());
    }
}
