package spritestage.ui.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.app.Opened;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.Bake;
import spritestage.document.Edit;
import spritestage.sheet.Sheet;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Background;

/** The avatar as it is being composed. Each choice is an edit of the document, and bakes it again. */
final class Draft {
    private static final String EDIT = "Change Avatar";

    private final Background background;
    private final EditorModel model;
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Bake bake;
    private String failure = "";
    private @Nullable AvatarSettings baked;

    Draft(Background background, EditorModel model) {
        this.background = background;
        this.model = model;
        bakeAgain();
    }

    /** The listener runs now, after each choice, and again when its bake is done. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    Sheet sheet() {
        return model.sheet();
    }

    AvatarSettings settings() {
        return model.document().avatar();
    }

    /** The latest bake, which stays on show while the next is made. */
    Optional<Bake> bake() {
        return Optional.ofNullable(bake);
    }

    boolean isBaking() {
        return !settings().equals(baked);
    }

    /** Why the sheet cannot be baked with these settings, or nothing. */
    String failure() {
        return failure;
    }

    void change(UnaryOperator<AvatarSettings> change) {
        model.apply(new Edit(EDIT, document -> document.withAvatar(change.apply(document.avatar()))));
        bakeAgain();
    }

    /** Undo and redo reach only the avatar's own edits, since no others can be seen from here. */
    void travel(boolean back) {
        if ((back ? model.undoName() : model.redoName()).equals(Optional.of(EDIT))) {
            Runnable move = back ? model::undo : model::redo;
            move.run();
            bakeAgain();
        }
    }

    private void bakeAgain() {
        Opened opened = model.opened();
        AvatarSettings settings = settings();
        announce();
        background.start(
                progress -> Bake.of(opened.whole().sheet(), settings),
                made -> finish(settings, made, ""),
                e -> finish(settings, null, e.getMessage()));
    }

    private void finish(AvatarSettings settings, @Nullable Bake made, String error) {
        if (settings.equals(settings())) {
            baked = settings;
            bake = made;
            failure = error;
            announce();
        }
    }

    private void announce() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
