package spritestage.app.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.format.read.Imported;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.pixels.ImageLimits;
import spritestage.project.SourceJson;
import spritestage.project.source.Sources;
import spritestage.setting.OneOf;
import spritestage.setting.Schemas;
import spritestage.setting.WholeRange;
import spritestage.sheet.Direction;

/** Art as the component of an edit: a path, with the options that a project stores for a source. */
final class ArtParameter {
    static final ParameterType TYPE =
            ParameterType.of(Imported.class, ArtParameter::schema, ArtParameter::read, ArtParameter::write);

    private ArtParameter() {}

    private static Imported read(JsonValue json, Context context) {
        json.requireOnly(List.of("path", "options"));
        JsonValue options = json.get("options");
        requireKnown(options, optionsSchema());
        requireKnown(options.get("grid"), gridSchema());
        ImportOptions read;
        try {
            read = SourceJson.options(options, context.folder());
        } catch (IllegalArgumentException e) {
            throw options.fault("is not allowed: " + e.getMessage());
        }
        return Sources.read(json.get("path").path(context.folder()), read, context.progress());
    }

    private static JsonNode write(Imported art, Context context) {
        return Json.object()
                .put("path", SourceJson.relative(art.path(), context.folder()))
                .set("options", SourceJson.options(art.options(), context.folder()));
    }

    private static void requireKnown(JsonValue json, ObjectNode schema) {
        if (json.isPresent()) {
            json.requireOnly(schema.path("properties")
                    .propertyStream()
                    .map(Map.Entry::getKey)
                    .toList());
        }
    }

    private static ObjectNode schema() {
        ObjectNode schema =
                object(Map.of("path", "string")).put("description", "The path is from the project's folder.");
        schema.withObjectProperty("properties").set("options", optionsSchema());
        return schema.set("required", Json.texts(List.of("path")));
    }

    private static ObjectNode optionsSchema() {
        ObjectNode schema = object(Map.of(
                "key",
                "string",
                "groupByName",
                "boolean",
                "duration",
                "integer",
                "repair",
                "boolean",
                "layers",
                "object",
                "only",
                "array",
                "located",
                "object",
                "like",
                "string"));
        schema.withObjectProperty("properties").set("grid", gridSchema());
        schema.withObjectProperty("properties")
                .set("maps", OneOf.of(MapUse.class).schema());
        return schema;
    }

    private static ObjectNode gridSchema() {
        ObjectNode schema = object(Map.of(
                "islands", "boolean", "character", "integer", "skipEmpty", "boolean", "keepPartCells", "boolean"));
        ObjectNode properties = schema.withObjectProperty("properties");
        Stream.of("cell", "count")
                .forEach(pair ->
                        properties.set(pair, Schemas.list(new WholeRange(1, ImageLimits.MAX_SIDE).schema(), 2)));
        Stream.of("margin", "spacing")
                .forEach(gap -> properties.putObject(gap).set("type", Json.texts(List.of("integer", "array", "null"))));
        properties.set("rowOrder", Schemas.list(OneOf.of(Direction.class).schema()));
        properties.set("clips", OneOf.of(GridOptions.ClipLayout.class).schema());
        return schema;
    }

    private static ObjectNode object(Map<String, String> types) {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        new TreeMap<>(types)
                .forEach((name, type) ->
                        schema.withObjectProperty("properties").putObject(name).put("type", type));
        return schema;
    }
}
