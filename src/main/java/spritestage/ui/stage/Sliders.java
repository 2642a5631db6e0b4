package spritestage.ui.stage;

import java.util.function.DoubleUnaryOperator;
import javafx.scene.control.Slider;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.Range;
import spritestage.setting.SettingValues;
import spritestage.ui.control.Sliding;
import spritestage.ui.model.EditorModel;

/** Binds sliders to the stage's settings. */
final class Sliders {
    private Sliders() {}

    /** {@code value} turns a place on the slider into the setting's number. */
    static Sliding bind(Slider slider, StageSetting<?> setting, SettingOwner owner, DoubleUnaryOperator value) {
        EditorModel model = owner.editing().model();
        slider.setAccessibleText(setting.title());
        Range range = setting.type().range().orElseThrow();
        return new Sliding(
                slider,
                place -> model.drag()
                        .show(owner.setting(SettingValues.NONE.withTyped(
                                setting, setting.title(), range.format(range.nearest(value.applyAsDouble(place)))))),
                () -> model.drag().end(true));
    }
}
