package spritestage.ui.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.OpenDocument;
import spritestage.document.Document;
import spritestage.document.edit.Edit;
import spritestage.message.UserException;

/** The edit that a drag is in the middle of. It is shown without being made, so that a whole drag becomes one step. */
public final class Drag {
    private final Supplier<OpenDocument> open;
    private final Runnable changed;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private @Nullable Draft draft;

    private record Draft(Edit edit, Document result) {}

    Drag(Supplier<OpenDocument> open, Runnable changed) {
        this.open = open;
        this.changed = changed;
    }

    /** Each call replaces the last. */
    public void show(Edit edit) {
        try {
            draft = new Draft(edit, edit.applyTo(open.get().document()));
            changed.run();
        } catch (UserException e) {
            changed.run(); // The drag has passed a limit, and holds at the last value that was allowed.
        }
    }

    public boolean isActive() {
        return draft != null;
    }

    public void end(boolean keep) {
        Draft last = draft;
        draft = null;
        if (last != null && keep) {
            open.get().apply(last.edit);
        } else {
            changed.run();
        }
        runWaiting();
    }

    /** Runs now, or as soon as the drag ends. */
    public void whenOver(Runnable action) {
        waiting.add(action);
        runWaiting();
    }

    Optional<Document> shown() {
        return Optional.ofNullable(draft).map(Draft::result);
    }

    /** For when the document has been edited under the drag. */
    void drop() {
        if (isActive()) {
            draft = null;
            Platform.runLater(this::runWaiting);
        }
    }

    private void runWaiting() {
        while (!isActive() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
