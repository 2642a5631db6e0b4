package spritestage.ui.variants;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.ui.control.Views;
import spritestage.variant.Ramp;
import spritestage.variant.Ramps;

/** A sheet's ramps as buttons. Each shows a colour of the art over what it becomes. */
final class Swatches {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Map<Integer, Button> buttons = new HashMap<>();

    Swatches(FlowPane pane, Ramps ramps, IntConsumer clicked) {
        pane.getChildren().clear();
        for (Ramp ramp : ramps.ramps()) {
            HBox row = new HBox();
            row.getStyleClass().add("ramp");
            for (int colour : ramp.colours()) {
                Button button = Views.button("", () -> clicked.accept(colour), "swatch");
                button.setId("colour-" + Argb.hex(colour).substring(1));
                button.setAccessibleText(Argb.hex(colour));
                button.setTooltip(Views.tooltip(Argb.hex(colour)));
                buttons.put(colour, button);
                row.getChildren().add(button);
            }
            pane.getChildren().add(row);
        }
        if (ramps.unlisted() > 0) {
            pane.getChildren()
                    .add(Views.label(
                            "Click the sprite for any of " + Text.count(ramps.unlisted(), "rarer colour") + ".",
                            "hint"));
        }
    }

    void show(IntUnaryOperator becomes, Collection<Integer> chosen) {
        buttons.forEach((colour, button) -> {
            button.setStyle("-fx-background-color: linear-gradient(" + Argb.hex(colour) + " 35%, "
                    + Argb.hex(becomes.applyAsInt(colour)) + " 35%);");
            button.pseudoClassStateChanged(CHOSEN, chosen.contains(colour));
        });
    }
}
