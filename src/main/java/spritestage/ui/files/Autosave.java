package spritestage.ui.files;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import spritestage.app.Opened;
import spritestage.io.UserException;
import spritestage.project.Recovery;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Services;

/** Keeps a document's unsaved work on the disk, a moment after each edit. */
public final class Autosave {
    private final Services services;
    private final EditorModel model;
    private final Recovery recovery;
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private Optional<Opened> kept = Optional.empty();
    private boolean stopped;

    public Autosave(Editing editing, Recovery recovery) {
        this.services = editing.services();
        this.model = editing.model();
        this.recovery = recovery;
        delay.setOnFinished(event -> keep());
        // The delay is not restarted, so steady editing cannot put it off for ever.
        model.onChange(() -> {
            if (!stopped && !unsaved().equals(kept)) {
                delay.play();
            }
        });
    }

    /** The document is closing with the person's consent, so there is nothing to recover. */
    public void stop() {
        stopped = true;
        delay.stop();
        services.background().write(recovery::discard, this::complain);
    }

    private Optional<Opened> unsaved() {
        return model.isDirty() ? Optional.of(model.opened()) : Optional.empty();
    }

    private void keep() {
        Optional<Opened> now = unsaved();
        kept = now;
        services.background()
                .write(
                        () -> now.ifPresentOrElse(
                                opened -> {
                                    Opened.SavedFile saved = opened.saved();
                                    recovery.save(
                                            opened.document(),
                                            opened.name(),
                                            saved == null ? null : saved.path(),
                                            saved == null ? null : saved.digest());
                                },
                                recovery::discard),
                        this::complain);
    }

    private void complain(UserException e) {
        services.status().accept("Your edits are not being kept for recovery, so save often. " + e.getMessage());
    }
}
