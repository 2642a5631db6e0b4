package spritestage.ui.control;

import java.util.function.DoubleConsumer;
import javafx.scene.control.Slider;

/** Binds a slider to one value, so that one drag is one step to undo. Only a person's moves are reported. */
public final class Sliding {
    private final Slider slider;
    private boolean showing;

    /** {@code drag} gets each place that the slider passes, and {@code end} runs when it comes to rest. */
    public Sliding(Slider slider, DoubleConsumer drag, Runnable end) {
        this.slider = slider;
        slider.valueProperty().addListener((property, was, now) -> {
            if (!showing) {
                drag.accept(now.doubleValue());
                if (!slider.isPressed()) {
                    end.run();
                }
            }
        });
        slider.pressedProperty().addListener((property, was, pressed) -> {
            if (!pressed) {
                end.run();
            }
        });
    }

    public void show(double place) {
        if (!slider.isPressed()) {
            showing = true;
            slider.setValue(place);
            showing = false;
        }
    }
}
