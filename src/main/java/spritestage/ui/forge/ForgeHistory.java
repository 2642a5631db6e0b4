package spritestage.ui.forge;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import spritestage.app.terrain.ForgeSetup;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.services.Services;

/** The forge's setup, with undo. Each change is written to the disk shortly after. */
final class ForgeHistory {
    private static final int MOST_STEPS = 200;

    private final Deque<ForgeSetup> undone = new ArrayDeque<>();
    private final Deque<ForgeSetup> done = new ArrayDeque<>();
    private final PauseTransition delay = new PauseTransition(Duration.seconds(1));
    private final Services services;
    private final Runnable changed;
    private ForgeSetup current;
    private boolean stored;
    private boolean unwritten;

    ForgeHistory(Services services, Runnable changed) {
        this.services = services;
        this.changed = changed;
        current = ForgeSetup.start(services.folders());
        delay.setOnFinished(event -> flush());
    }

    /** A file that cannot be read is left as it is, and nothing is written over it. */
    void load(Runnable ended) {
        services.background()
                .start(
                        progress -> ForgeSetup.read(services.folders()),
                        read -> {
                            current = read;
                            stored = true;
                            ended.run();
                        },
                        e -> {
                            services.modals()
                                    .tell("The forge starts afresh, and will not be remembered", e.getMessage());
                            ended.run();
                        });
    }

    ForgeSetup current() {
        return current;
    }

    /** A change that goes on with the last one is undone with it. */
    void apply(ForgeSetup next, boolean continues) {
        if (!next.equals(current)) {
            if (!continues) {
                done.push(current);
            }
            if (done.size() > MOST_STEPS) {
                done.removeLast();
            }
            undone.clear();
            become(next);
        }
    }

    void addTo(Actions actions) {
        actions.on(Command.UNDO, () -> move(done, undone)).when(() -> !done.isEmpty());
        actions.on(Command.REDO, () -> move(undone, done)).when(() -> !undone.isEmpty());
    }

    void flush() {
        delay.stop();
        if (stored && unwritten) {
            unwritten = false;
            ForgeSetup now = current;
            services.background()
                    .write(
                            () -> now.write(services.folders()),
                            e -> services.status().accept(e.getMessage()));
        }
    }

    private void move(Deque<ForgeSetup> from, Deque<ForgeSetup> to) {
        to.push(current);
        become(from.pop());
    }

    private void become(ForgeSetup next) {
        current = next;
        unwritten = true;
        delay.playFromStart();
        changed.run();
    }
}
