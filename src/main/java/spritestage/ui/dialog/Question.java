package spritestage.ui.dialog;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import spritestage.message.Text;
import spritestage.ui.command.Commands;
import spritestage.ui.command.Fxml;
import spritestage.ui.control.Views;

/** A dialog with a message, and a button for each answer. */
final class Question {
    private final List<Modals.Option> options;
    private final Region card;
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private Label message;

    @FXML
    private ScrollPane scroll;

    @FXML
    private HBox buttons;

    Question(String heading, String text, List<Modals.Option> options, Commands commands) {
        this.options = options;
        this.card = Fxml.load("question", this, commands);
        title.setText(heading);
        message.setText(Text.printable(text));
        options.forEach(
                option -> buttons.getChildren().add(Views.button(option.text(), () -> choose(option), option.style())));
    }

    void showIn(Modals modals) {
        close = modals.show(card, () -> choose(options.get(0)));
        // A scroll pane measures text as if it never wrapped.
        card.applyCss();
        scroll.setPrefViewportHeight(message.prefHeight(message.getPrefWidth()));
        int last = options.size() - 1;
        buttons.getChildren().get(options.get(last).isRisky() ? 0 : last).requestFocus();
    }

    private void choose(Modals.Option option) {
        close.run();
        option.action().run();
    }
}
