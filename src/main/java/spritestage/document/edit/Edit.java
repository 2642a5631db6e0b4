package spritestage.document.edit;

import spritestage.document.Document;
import spritestage.document.StageNames;

/**
 * One undoable change to a document. The window, the history and scripts all use these records: a script names one by its
 * class and gives its components. Given a wrong value, an edit throws a {@code UserException} and changes nothing.
 */
public sealed interface Edit
        permits ClipEdit,
                ClipListEdit,
                FrameEdit,
                StepEdit,
                TimeEdit,
                MarkEdit,
                PivotEdit,
                ShapeEdit,
                LaneEdit,
                DirectionEdit,
                SettingEdit,
                AvatarEdit,
                VariantEdit,
                CastEdit,
                ExportListEdit,
                ArtEdit,
                ProblemEdit {
    /** What this edit itself does. Callers use {@link #applyTo}. */
    Document change(Document document);

    /** The changed document, whose stage settings follow anything that was renamed. */
    default Document applyTo(Document document) {
        return StageNames.follow(document.sheet(), change(document));
    }

    /** As the Undo menu shows it. */
    default String title() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=\\p{Upper})", " ");
    }
}
