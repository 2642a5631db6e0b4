package spritestage.ui.services;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import spritestage.message.UserException;
import spritestage.project.recovery.Recovery;

/** Keeps unsaved work on the disk, a moment after each change. */
public final class Autosave<T> {
    private final Services services;
    private final Recovery recovery;
    private final Supplier<Optional<T>> unsaved;
    private final Consumer<T> saver;
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private Optional<T> kept = Optional.empty();
    private boolean stopped;

    /** The saver writes the work to the recovery file, off the UI thread. */
    public Autosave(Services services, Recovery recovery, Supplier<Optional<T>> unsaved, Consumer<T> saver) {
        this.services = services;
        this.recovery = recovery;
        this.unsaved = unsaved;
        this.saver = saver;
        delay.setOnFinished(event -> keep());
    }

    /** The delay is not restarted, so steady editing cannot put it off for ever. */
    public void changed() {
        if (!stopped && !unsaved.get().equals(kept)) {
            delay.play();
        }
    }

    /** Writes the work now. */
    public void keep() {
        delay.stop();
        Optional<T> now = unsaved.get();
        kept = now;
        services.background().write(() -> now.ifPresentOrElse(saver, recovery::discard), this::complain);
    }

    /** The work is safe elsewhere, or the person has let it go, so there is nothing to recover. */
    public void stop() {
        stopped = true;
        delay.stop();
        services.background().write(recovery::discard, this::complain);
    }

    private void complain(UserException e) {
        services.status().accept("Your edits are not being kept for recovery, so save often. " + e.getMessage());
    }
}
