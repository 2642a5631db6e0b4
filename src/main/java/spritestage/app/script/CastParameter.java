package spritestage.app.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.util.List;
import spritestage.app.library.Asset;
import spritestage.document.CastSource;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.project.CastJson;

/** The sheet of a member of the cast, as the component of an edit. */
final class CastParameter {
    private static final List<String> FIELDS = List.of("path", "like", "library");

    static final ParameterType TYPE = ParameterType.of(
            CastSource.class,
            CastParameter::schema,
            CastParameter::read,
            (source, context) -> CastJson.source(source, context.folder()));

    private CastParameter() {}

    private static CastSource read(JsonValue json, Context context) {
        json.requireOnly(json.get("library").isPresent() ? List.of("library") : FIELDS);
        CastSource source = CastJson.source(json, context.folder());
        if (source instanceof CastSource.InLibrary sheet) {
            return new CastSource.InLibrary(Asset.withId(sheet.id()).id());
        }
        if (source instanceof CastSource.InFile file && !Files.exists(file.path())) {
            throw json.get("path").expected("a file that exists, from " + context.folder());
        }
        return source;
    }

    private static ObjectNode schema() {
        ObjectNode schema = Json.object()
                .put("type", "object")
                .put("additionalProperties", false)
                .put(
                        "description",
                        "A path from the project's folder, with the project that it is like if any; or the id of a sheet of the library.");
        FIELDS.forEach(field ->
                schema.withObjectProperty("properties").putObject(field).put("type", "string"));
        return schema;
    }
}
