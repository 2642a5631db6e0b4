package spritestage.ui.shell;

import java.util.Arrays;
import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import spritestage.ui.command.Command;
import spritestage.ui.services.Services;

/** Lists every key. It is made from the commands themselves, so it cannot fall behind them. */
final class ShortcutsPage {
    private Runnable close = () -> {};

    @FXML
    private TilePane list;

    @FXML
    private Button done;

    void show(Services services) {
        Region card = services.load("shortcuts", this);
        List<Command> keyed = Arrays.stream(Command.values())
                .filter(command -> !command.keys().isEmpty())
                .toList();
        keyed.forEach(command -> list.getChildren().add(row(command, command.title())));
        list.setPrefRows((keyed.size() + 2) / 3);
        done.setOnAction(event -> close.run());
        close = services.modals().show(card, () -> close.run());
        done.requestFocus();
    }

    static HBox row(Command command, String title) {
        Label name = new Label(title, command.icon());
        name.setGraphicTextGap(8);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        Label keys = new Label(command.keyText());
        keys.setMinWidth(Region.USE_PREF_SIZE);
        keys.getStyleClass().add("hint");
        HBox row = new HBox(8, name, keys);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
