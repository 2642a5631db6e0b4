package spritestage.testing;

import java.nio.file.Path;
import spritestage.app.script.EditJson;
import spritestage.document.Document;
import spritestage.document.edit.Edit;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;

/** Edits on their way through a script. */
public final class Scripts {
    private Scripts() {}

    /** The edit as it is after being written as a line of JSON and read back. */
    public static Edit replayed(Edit edit, Document document) {
        Path folder = FileNames.target(Path.of(""));
        String line = EditJson.write(edit, document.sheet(), folder).toString();
        return EditJson.read(Json.readLine(Path.of("script"), line, 1), document.sheet(), folder, Progress.NONE);
    }
}
