package spritestage.ui.support;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** One of a few values, as a row of buttons. Only a person's click is reported, never {@link #show}. */
public final class Choice<T> {
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    public Choice(SegmentedButton row, List<T> values, Function<T, String> name, Consumer<T> chosen) {
        for (T value : values) {
            ToggleButton button = new ToggleButton(name.apply(value));
            button.setOnAction(event -> {
                button.setSelected(true);
                chosen.accept(value);
            });
            button.setOnMouseClicked(event -> Optional.ofNullable(button.getScene())
                    .ifPresent(scene -> scene.getRoot().requestFocus()));
            buttons.put(value, button);
            row.getButtons().add(button);
        }
    }

    /** A value that has no button selects none. */
    public void show(T value) {
        buttons.forEach((own, button) -> button.setSelected(own.equals(value)));
    }
}
