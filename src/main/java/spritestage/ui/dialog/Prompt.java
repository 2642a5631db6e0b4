package spritestage.ui.dialog;

import java.util.Collection;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import spritestage.message.UserException;
import spritestage.ui.command.Commands;
import spritestage.ui.command.Fxml;
import spritestage.ui.control.Completion;
import spritestage.ui.control.Views;

/** A dialog that asks for one value, and stays until that is accepted. */
final class Prompt {
    private final Consumer<String> accept;
    private final Region card;
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private Label hint;

    @FXML
    private TextField answer;

    @FXML
    private Label complaint;

    @FXML
    private Button ok;

    @FXML
    private Button cancel;

    Prompt(String heading, String help, Consumer<String> accept, Commands commands) {
        this.accept = accept;
        this.card = Fxml.load("prompt", this, commands);
        title.setText(heading);
        Views.say(hint, help);
        Views.say(complaint, "");
        answer.setAccessibleText(heading);
        answer.setOnAction(event -> submit());
        ok.setOnAction(event -> submit());
        cancel.setOnAction(event -> close.run());
    }

    void showIn(Modals modals, String initial, Collection<String> suggestions) {
        answer.setText(initial);
        Completion.attach(answer, () -> suggestions);
        close = modals.show(card, () -> close.run());
        card.applyCss();
        answer.requestFocus();
        answer.selectAll();
    }

    private void submit() {
        try {
            accept.accept(answer.getText());
            close.run();
        } catch (UserException e) {
            Views.say(complaint, e.getMessage());
        }
    }
}
