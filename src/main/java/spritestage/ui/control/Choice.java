package spritestage.ui.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** One of a few values, as a row of buttons. Only a person's choice is reported, never {@link #show}. */
public final class Choice<T> {
    private final Map<T, ToggleButton> buttons = new HashMap<>();
    private boolean showing;

    public Choice(SegmentedButton row, List<T> values, Function<T, String> name, Consumer<T> chosen) {
        for (T value : values) {
            ToggleButton button = new ToggleButton(name.apply(value));
            // The arrow keys select a button without firing it.
            button.selectedProperty().addListener((property, was, selected) -> {
                if (selected && !showing) {
                    chosen.accept(value);
                }
            });
            // A second click would leave none selected.
            button.setOnAction(event -> button.setSelected(true));
            button.setOnMouseClicked(event -> Optional.ofNullable(button.getScene())
                    .ifPresent(scene -> scene.getRoot().requestFocus()));
            buttons.put(value, button);
            row.getButtons().add(button);
        }
    }

    /** A value that has no button selects none. */
    public void show(T value) {
        showing = true;
        buttons.forEach((own, button) -> button.setSelected(own.equals(value)));
        showing = false;
    }
}
