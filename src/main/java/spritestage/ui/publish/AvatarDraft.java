package spritestage.ui.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.AvatarArt;
import spritestage.app.open.Opened;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.edit.AvatarEdit;
import spritestage.format.grid.GridReader;
import spritestage.format.picture.PictureSource;
import spritestage.sheet.Sheet;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Background;

/** The avatar in the publish dialog. Each choice is an edit of the document, and each change of that composes it again. */
final class AvatarDraft {

    private final Background background;
    private final EditorModel model;
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable ComposedAvatar composed;
    private String failure = "";
    private final Runnable stopFollowing;

    /** The document that the latest avatar is composed from, and whether that has ended. */
    private @Nullable Document composing;

    private boolean ended;

    AvatarDraft(Background background, EditorModel model) {
        this.background = background;
        this.model = model;
        stopFollowing = model.open().onChange(change -> composeAgain());
        composeAgain();
    }

    void close() {
        stopFollowing.run();
    }

    /** The listener runs now, after each choice, and again when its avatar is ready. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    void forget(Runnable listener) {
        listeners.remove(listener);
    }

    Document document() {
        return model.document();
    }

    Sheet sheet() {
        return model.sheet();
    }

    /** Whether the art is one image that was cut or cleaned, in a way that the person can change. */
    boolean isFromOneImage() {
        List<Source> sources = model.document().sources();
        return sources.size() == 1
                && List.of(GridReader.NAME, PictureSource.NAME)
                        .contains(sources.get(0).reading().format());
    }

    AvatarSettings settings() {
        return model.document().avatar();
    }

    /** The latest avatar, which stays on show while the next is made. */
    Optional<ComposedAvatar> composed() {
        return Optional.ofNullable(composed);
    }

    /** Whether the avatar on show is not yet that of the document and its art as they are now. */
    boolean isComposing() {
        return !ended || isAwaitingArt();
    }

    boolean isAwaitingArt() {
        return model.open().isAwaitingArt();
    }

    /** Looks at the disk for art that has only just changed. */
    void whenArtIsCurrent(Runnable action) {
        model.open().whenArtIsCurrent(action);
    }

    /** Why the sheet cannot be composed with these settings, or nothing. */
    String failure() {
        return failure;
    }

    void apply(AvatarEdit edit) {
        model.apply(edit);
    }

    /** Undo and redo reach only the avatar's own edits, since no others can be seen from here. */
    void travel(boolean back) {
        if ((back ? model.open().undoName() : model.open().redoName()).equals(Optional.of(AvatarEdit.TITLE))) {
            Runnable move = back ? model.open()::undo : model.open()::redo;
            move.run();
        }
    }

    private void composeAgain() {
        Opened opened = model.open().withStatus();
        Document document = opened.document();
        if (!isAwaitingArt() && !document.equals(composing)) {
            composing = document;
            ended = false;
            background.start(
                    progress -> AvatarArt.compose(opened.whole(), progress),
                    made -> finish(document, made, ""),
                    e -> finish(document, null, e.getMessage()));
        }
        announce();
    }

    private void finish(Document document, @Nullable ComposedAvatar made, String error) {
        if (document.equals(composing)) {
            ended = true;
            composed = made;
            failure = error;
            announce();
        }
    }

    private void announce() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
