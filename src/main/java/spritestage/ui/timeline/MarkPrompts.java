package spritestage.ui.timeline;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import spritestage.document.edit.MarkEdit;
import spritestage.message.Text;
import spritestage.sheet.StepId;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** Asks for a mark's name, completing from those in use. */
final class MarkPrompts {
    private MarkPrompts() {}

    static void add(Editing editing) {
        EditorModel model = editing.model();
        Set<StepId> steps = model.selection().steps();
        ask(
                editing,
                "Add a mark",
                "",
                name -> model.applyToClip(clip -> new MarkEdit.AddMark(clip, null, steps, name)));
    }

    static void rename(Editing editing, StepId step, String mark) {
        ask(
                editing,
                "Rename the mark",
                mark,
                name -> editing.model().applyToClip(clip -> new MarkEdit.RenameMark(clip, step, mark, name)));
    }

    private static void ask(Editing editing, String title, String initial, Consumer<String> accept) {
        List<String> used = editing.model().sheet().markNames();
        String hint = used.isEmpty()
                ? "A game hears a mark as its step starts: a footstep, a hit."
                : "In use: " + Text.quoteAll(used);
        editing.services().modals().prompt(title, hint, initial, used, accept);
    }
}
