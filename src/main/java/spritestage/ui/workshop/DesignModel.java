package spritestage.ui.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import spritestage.character.Animation;
import spritestage.character.BoxModel;
import spritestage.character.Design;
import spritestage.character.Stance;
import spritestage.document.edit.Snapshots;
import spritestage.message.UserException;

/** The character that is being worked on: its history, the edit that a drag is in the middle of, and what to show. */
final class DesignModel {
    private final Snapshots<Design> history;
    private final List<Runnable> listeners = new ArrayList<>();
    private Design shown;
    private Function<Design, Animation> subject = design -> Animation.still(Stance.REST);
    private UnaryOperator<BoxModel> previewChange = boxModel -> boxModel;

    DesignModel(Design start) {
        history = new Snapshots<>(start, (one, other) -> one.characterFiles().weight(), Snapshots.BUDGET);
        shown = start;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Design design() {
        return shown;
    }

    Snapshots<Design> history() {
        return history;
    }

    /** Refuses with a {@link UserException} an edit that would break the character. */
    void apply(String name, UnaryOperator<Design> change) {
        history.apply(name, change);
        settle();
    }

    /** Shows an edit without making it. */
    void drag(UnaryOperator<Design> change) {
        shown = change.apply(history.current());
        announce();
    }

    void endDrag(String name) {
        apply(name, unused -> shown);
    }

    void undo() {
        history.undo();
        settle();
    }

    void redo() {
        history.redo();
        settle();
    }

    /** Says what the preview plays, and what it puts on the character to do so. */
    void preview(Function<Design, Animation> animation, UnaryOperator<BoxModel> change) {
        subject = animation;
        previewChange = change;
    }

    BoxModel previewed() {
        return previewChange.apply(shown.boxModel()).playing("preview", subject.apply(shown));
    }

    void announce() {
        listeners.forEach(Runnable::run);
    }

    private void settle() {
        shown = history.current();
        announce();
    }
}
