package spritestage.ui.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.shape.Rectangle;
import spritestage.character.Design;
import spritestage.character.Naming;
import spritestage.pixels.Argb;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Theme;

/** The colours that a skeleton suggests for one slot, and after them a picker for any other. */
final class Swatches {
    private static final double SIDE = 22;

    private Swatches() {}

    static Node of(Controls controls, Design design, String slot) {
        IntConsumer choose = colour -> controls.edit(
                "Colour " + Naming.title(slot), now -> now.with(now.skin("colours", slot), Argb.hex(colour)));
        ToIntFunction<Design> chosen = now -> now.boxModel().colours().getOrDefault(slot, 0);
        List<Node> nodes = new ArrayList<>();
        for (int colour : design.skeleton().palette().getOrDefault(slot, List.of())) {
            Button swatch = Views.button("", () -> choose.accept(colour), "card-button", "swatch");
            swatch.setGraphic(new Rectangle(SIDE, SIDE - 4, Theme.colour(colour)));
            swatch.setId("swatch-" + slot + "-" + nodes.size());
            swatch.setAccessibleText(Naming.title(slot) + " " + Argb.hex(colour));
            controls.onShow(now -> swatch.pseudoClassStateChanged(Controls.CHOSEN, chosen.applyAsInt(now) == colour));
            nodes.add(swatch);
        }
        ColorPicker picker = new ColorPicker();
        picker.setId("colour-" + slot);
        picker.setAccessibleText("Another colour for " + Naming.title(slot));
        picker.valueProperty().addListener((property, was, now) -> choose.accept(Theme.rgb(now)));
        controls.onShow(now -> picker.setValue(Theme.colour(chosen.applyAsInt(now))));
        nodes.add(picker);
        return Controls.flow(nodes);
    }
}
