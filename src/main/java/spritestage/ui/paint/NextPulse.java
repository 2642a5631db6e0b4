package spritestage.ui.paint;

import javafx.animation.AnimationTimer;

/** Runs a task once at the next pulse, however often it is asked for. Unlike a request for layout, it moves nothing. */
public final class NextPulse extends AnimationTimer {
    private final Runnable task;

    public NextPulse(Runnable task) {
        this.task = task;
    }

    @Override
    public void handle(long now) {
        stop();
        task.run();
    }
}
