package spritestage.app.script;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Sheet;

/**
 * What the names and positions in an edit refer to.
 *
 * @param folder the project's, which paths start from
 * @param clip the clip that the edit is about, whose steps it counts
 */
record Context(Sheet sheet, Path folder, @Nullable Clip clip, Progress progress) {
    Context about(ClipId id) {
        return new Context(sheet, folder, sheet.clip(id), progress);
    }
}
