package spritestage.ui.stage;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.control.Slider;
import spritestage.document.edits.StageEdits;
import spritestage.io.Allowed;
import spritestage.scene.stage.Setting;
import spritestage.ui.model.EditorModel;

/** Binds a slider to a setting, so that one drag is one step to undo. */
final class Sliders {
    private Sliders() {}

    /** {@code value} turns a place on the slider into the setting's number. Returns what shows a place without making an edit. */
    static DoubleConsumer bind(Slider slider, Setting setting, EditorModel model, DoubleUnaryOperator value) {
        AtomicBoolean showing = new AtomicBoolean();
        slider.setAccessibleText(setting.title());
        slider.valueProperty().addListener((property, was, now) -> {
            if (!showing.get()) {
                model.drag(StageEdits.set(
                        setting, ((Allowed.Range) setting.allowed()).nearest(value.applyAsDouble(now.doubleValue()))));
                if (!slider.isPressed()) {
                    model.endDrag(true);
                }
            }
        });
        slider.pressedProperty().addListener((property, was, pressed) -> {
            if (!pressed) {
                model.endDrag(true);
            }
        });
        return place -> {
            if (!slider.isPressed()) {
                showing.set(true);
                slider.setValue(place);
                showing.set(false);
            }
        };
    }
}
