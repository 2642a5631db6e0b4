package spritestage.app.script;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import spritestage.app.open.OpenDocument;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** A file with one edit on each line. */
public record Script(Path name, String text) {
    /** Makes the edits in order. The first that fails is reported with its line. */
    public void applyTo(OpenDocument document, Path folder, Progress progress) {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            JsonValue json = Json.readLine(name, line, number);
            // A blank line or a comment holds no value.
            if (!json.node().isMissingNode()) {
                progress.report("Editing");
                apply(json, number, document, folder, progress);
            }
        }
    }

    private void apply(JsonValue json, int line, OpenDocument document, Path folder, Progress progress) {
        try {
            document.apply(EditJson.read(json, document.document().sheet(), folder, progress));
        } catch (UserException e) {
            String cause = e instanceof JsonValue.WrongValueException wrong
                    ? wrong.complaint() + "."
                    : e.lines().get(0).text();
            throw new UserException(
                    List.of(Message.of(name + ": line " + line + ": " + cause + " Nothing was changed.")), e);
        }
    }
}
