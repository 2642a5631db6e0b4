package spritestage.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import spritestage.document.Document;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.sheet.Clip;

/**
 * A project as its difference from an earlier one with the same sources, so that writing it costs as little as the edit did.
 * It is the project's JSON with no sources, in which a list of clips, steps or frames is its length and its changed items by position.
 */
public final class ProjectChanges {
    /** Past this many, the project is better written whole. */
    private static final int MOST_ITEMS = 2000;

    private int items;

    private ProjectChanges() {}

    /** Empty if they differ in their sources, or in too much. The file is the earlier one's. */
    public static Optional<ObjectNode> between(Document earlier, Document now, Path file) {
        if (!earlier.sources().equals(now.sources())) {
            return Optional.empty();
        }
        ProjectChanges changes = new ProjectChanges();
        JsonNode clips = changes.of(
                earlier.sheet().clips(),
                now.sheet().clips(),
                (was, clip) -> SheetJson.clip(
                        clip,
                        changes.of(
                                was.map(Clip::steps).orElse(List.of()),
                                clip.steps(),
                                (unused, step) -> SheetJson.step(step))));
        JsonNode frames =
                changes.of(earlier.sheet().frames(), now.sheet().frames(), (unused, frame) -> SheetJson.frame(frame));
        return changes.items > MOST_ITEMS
                ? Optional.empty()
                : Optional.of(ProjectFile.toJson(
                        now, FileNames.folder(FileNames.target(file)), clips, frames, NullNode.getInstance()));
    }

    /** The whole project again. */
    public static JsonValue applied(JsonValue earlier, JsonValue changes) {
        ObjectNode whole = Json.object();
        whole.setAll(changes.fields(JsonValue::node));
        whole.set("sources", earlier.get("sources").node());
        whole.set("frames", list(earlier.get("frames").node(), changes.get("frames"), (was, frame) -> frame.node()));
        whole.set(
                "clips",
                list(
                        earlier.get("clips").node(),
                        changes.get("clips"),
                        (was, clip) -> Json.object()
                                .<ObjectNode>setAll(clip.fields(JsonValue::node))
                                .set(
                                        "steps",
                                        list(was.path("steps"), clip.get("steps"), (unused, step) -> step.node()))));
        return new JsonValue(whole, earlier.file(), "");
    }

    private <T> JsonNode of(List<T> earlier, List<T> now, BiFunction<Optional<T>, T, JsonNode> writer) {
        ObjectNode list = Json.object().put("length", now.size());
        ObjectNode changed = list.putObject("changed");
        for (int i = 0; i < now.size() && items <= MOST_ITEMS; i++) {
            T was = i < earlier.size() ? earlier.get(i) : null;
            if (!Objects.equals(was, now.get(i))) {
                items++;
                changed.set(Integer.toString(i), writer.apply(Optional.ofNullable(was), now.get(i)));
            }
        }
        return list;
    }

    private static ArrayNode list(
            JsonNode earlier, JsonValue changes, BiFunction<JsonNode, JsonValue, JsonNode> reader) {
        ArrayNode list = Json.object().arrayNode();
        int length = changes.get("length").integer();
        for (int i = 0; i < length; i++) {
            JsonValue changed = changes.get("changed").get(Integer.toString(i));
            if (!changed.isPresent() && !earlier.has(i)) {
                throw changed.expected("an object");
            }
            list.add(changed.isPresent() ? reader.apply(earlier.path(i), changed) : earlier.get(i));
        }
        return list;
    }
}
