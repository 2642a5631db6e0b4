package spritestage.ui.stage;

import java.util.function.DoubleUnaryOperator;
import javafx.scene.control.Slider;
import spritestage.document.edits.StageEdits;
import spritestage.scene.stage.StageSetting;
import spritestage.ui.control.Sliding;
import spritestage.ui.model.EditorModel;

/** Binds sliders to the stage's settings. */
final class Sliders {
    private Sliders() {}

    /** {@code value} turns a place on the slider into the setting's number. */
    static Sliding bind(Slider slider, StageSetting setting, EditorModel model, DoubleUnaryOperator value) {
        slider.setAccessibleText(setting.title());
        return new Sliding(
                slider,
                place -> model.drag(StageEdits.set(setting, setting.nearest(value.applyAsDouble(place)))),
                () -> model.endDrag(true));
    }
}
