package spritestage.app.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import spritestage.document.edit.Edit;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.sheet.Sheet;

/** An edit as one JSON object. Clips go by their names, and frames and steps by their positions. */
public final class EditJson {
    static final String KIND = "edit";

    private EditJson() {}

    /** The sheet is the one that the edit is to be made on, and paths are from the folder. Art that the edit names is read now. */
    public static Edit read(JsonValue json, Sheet sheet, Path folder, Progress progress) {
        return read(json, new Context(sheet, folder, null, progress));
    }

    public static ObjectNode write(Edit edit, Sheet sheet, Path folder) {
        return write(edit, new Context(sheet, folder, null, Progress.NONE));
    }

    static Edit read(JsonValue json, Context context) {
        if (!json.node().isObject()) {
            throw json.expected("an object, such as {\"edit\": \"remove-clip\", \"clip\": \"walk\"}");
        }
        Class<?> kind = EditKinds.byName().get(json.get(KIND).text(""));
        if (kind == null) {
            throw json.get(KIND)
                    .expected("one of " + String.join(", ", EditKinds.byName().keySet()));
        }
        return (Edit) RecordJson.read(kind, json, List.of(KIND), context);
    }

    static ObjectNode write(Edit edit, Context context) {
        return RecordJson.write(edit, Json.object().put(KIND, EditKinds.nameOf(edit.getClass())), context);
    }
}
