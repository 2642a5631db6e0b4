package spritestage.document;

import java.util.function.UnaryOperator;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Sheet;

/**
 * One undoable change, named as the Undo menu shows it. Given a wrong value, it throws a {@code UserException} that
 * can be shown beside the field.
 */
public record Edit(String name, UnaryOperator<Document> change) {
    public static Edit ofSheet(String name, UnaryOperator<Sheet> change) {
        return new Edit(name, document -> document.withSheet(change.apply(document.sheet())));
    }

    public static Edit ofClip(String name, ClipId clip, UnaryOperator<Clip> change) {
        return ofSheet(name, sheet -> sheet.withClip(clip, change));
    }

    public Document applyTo(Document document) {
        return StageNames.follow(document.sheet(), change.apply(document));
    }

    public Edit named(String newName) {
        return new Edit(newName, change);
    }
}
