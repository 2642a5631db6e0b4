package spritestage.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.StageSetting;
import spritestage.sheet.Mark;

/** When the sprite last flashed. It starts again with each play or, if a mark is set for it, with that mark. */
public final class Flash {
    private final EditorModel model;
    private final List<Runnable> listeners = new ArrayList<>();

    private double amount;
    private long started;

    private final AnimationTimer fading = new AnimationTimer() {
        @Override
        public void handle(long now) {
            started = started == 0 ? now : started;
            amount = Actor.flashAfter((now - started) / 1e6, model.stage());
            if (amount == 0) {
                stop();
            }
            listeners.forEach(Runnable::run);
        }
    };

    Flash(EditorModel model, Player player) {
        this.model = model;

        player.onMark(this::hear);
        player.playing().addListener((property, was, playing) -> {
            if (playing) {
                beginPlay();
            }
        });
        model.onChange(change -> {
            if (change.has(StageSetting.FLASH) || change.has(EditorChange.Aspect.SELECTED_CLIP)) {
                beginPlay();
            }
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** From 1 to 0. */
    public double amount() {
        return amount;
    }

    public void beginPlay() {
        if (model.stage().get(StageSetting.FLASH_MARK).isEmpty()) {
            start();
        }
    }

    public void hear(Mark mark) {
        if (model.stage().get(StageSetting.FLASH_MARK).equals(Optional.of(mark.name()))) {
            start();
        }
    }

    private void start() {
        started = 0;
        fading.start();
    }
}
