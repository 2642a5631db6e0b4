package spritestage.ui.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import spritestage.character.Animation;
import spritestage.character.Design;
import spritestage.character.Part;
import spritestage.document.edit.Snapshots;
import spritestage.sheet.Direction;

/** The character that is being worked on: its history, the edit that a drag is in the middle of, and how it is looked at. */
final class DesignModel {
    private final Snapshots<Design> history;
    private final List<Runnable> listeners = new ArrayList<>();
    private Design shown;
    private Subject subject = Subject.STANDING;
    private Direction facing = Direction.DOWN;
    private String part = "";
    private int frame;
    private boolean playing = true;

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

    Subject subject() {
        return subject;
    }

    /** For a page that is being built, so nobody is told. */
    void show(Subject wanted) {
        subject = wanted;
    }

    Animation animation() {
        return subject.animation().apply(shown);
    }

    Direction facing() {
        return shown.boxModel().camera().directions().contains(facing) ? facing : Direction.DOWN;
    }

    void face(Direction direction) {
        facing = direction;
        announce();
    }

    /** The selected part, or one side of a pair. */
    Optional<Part> part() {
        return shown.skeleton().part(part);
    }

    void select(String id) {
        part = id;
        announce();
    }

    /** The frame that shows while nothing plays. */
    int frame() {
        return Math.min(frame, animation().frames() - 1);
    }

    boolean isPlaying() {
        return playing;
    }

    void stopOn(int position) {
        if (playing || frame != position) {
            frame = position;
            playing = false;
            announce();
        }
    }

    void play() {
        playing = true;
        announce();
    }

    void announce() {
        listeners.forEach(Runnable::run);
    }

    private void settle() {
        shown = history.current();
        announce();
    }
}
