package spritestage.ui.support;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import spritestage.io.Text;
import spritestage.io.UserException;

/** Dialogs, shown inside the window. They never block: an answer arrives through a callback. */
public final class Modals {
    private final StackPane host;
    private final Commands commands;

    /** An answer to a question. */
    public record Option(String text, String style, Runnable action) {
        public static Option main(String text, Runnable action) {
            return new Option(text, "accent", action);
        }

        public static Option other(String text, Runnable action) {
            return new Option(text, "plain", action);
        }

        public static Option risky(String text, Runnable action) {
            return new Option(text, "danger", action);
        }
    }

    /** The host's first child is the window's content. */
    public Modals(StackPane host, Commands commands) {
        this.host = host;
        this.commands = commands;
    }

    public boolean isShowing() {
        return host.getChildren().size() > 1;
    }

    /** Shows a card over everything else, and returns what takes it away. Escape is passed to {@code onEscape}. */
    public Runnable show(Region card, Runnable onEscape) {
        Node focused = host.getScene().getFocusOwner();
        card.getStyleClass().add("dialog-card");
        card.setMaxHeight(Region.USE_PREF_SIZE);
        card.setMaxWidth(Region.USE_PREF_SIZE);
        StackPane scrim = new StackPane(card);
        scrim.getStyleClass().add("scrim");
        scrim.setMinSize(0, 0);

        scrim.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && !(event.getTarget() instanceof Button)
                    && card.lookup(".buttons .accent") instanceof Button main) {
                event.consume();
                main.fire();
            }
        });
        // A filter on the host hears Escape before a text field takes it, and when nothing in the card has the focus.
        EventHandler<KeyEvent> escape = event -> {
            if (event.getCode() == KeyCode.ESCAPE && !event.isConsumed() && !scrim.isDisabled()) {
                event.consume();
                onEscape.run();
            }
        };
        host.addEventFilter(KeyEvent.KEY_PRESSED, escape);
        host.getChildren().add(scrim);
        enableOnlyTop();
        card.requestFocus();
        return () -> {
            if (host.getChildren().remove(scrim)) {
                host.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
                enableOnlyTop();
                (focused == null || focused.getScene() == null ? host : focused).requestFocus();
            }
        };
    }

    public void tell(String title, String message) {
        ask(title, message, Option.main("OK", () -> {}));
    }

    /** The first option is the way out, which Escape takes. Enter takes the last, unless that is risky. */
    public void ask(String title, String message, Option... options) {
        new Question(title, message, List.of(options)).open();
    }

    /** Asks for one value. A {@link UserException} from {@code accept} is shown beside the field. */
    public void prompt(
            String title, String hint, String initial, Collection<String> suggestions, Consumer<String> accept) {
        new Prompt(accept).open(title, hint, initial, suggestions);
    }

    private void enableOnlyTop() {
        List<Node> layers = host.getChildren();
        layers.forEach(layer -> layer.setDisable(!layer.equals(layers.get(layers.size() - 1))));
    }

    private final class Question {
        private final String heading;
        private final String text;
        private final List<Option> options;
        private Runnable close = () -> {};

        @FXML
        private Label title;

        @FXML
        private Label message;

        @FXML
        private ScrollPane scroll;

        @FXML
        private HBox buttons;

        Question(String heading, String text, List<Option> options) {
            this.heading = heading;
            this.text = text;
            this.options = options;
        }

        void open() {
            Region card = Views.load("question", this, commands);
            title.setText(heading);
            message.setText(Text.printable(text));
            options.forEach(
                    option -> buttons.getChildren().add(Views.button(option.text, () -> choose(option), option.style)));
            close = show(card, () -> choose(options.get(0)));
            // A scroll pane measures text as if it never wrapped.
            card.applyCss();
            scroll.setPrefViewportHeight(message.prefHeight(message.getPrefWidth()));
            int last = options.size() - 1;
            buttons.getChildren()
                    .get(options.get(last).style.equals("danger") ? 0 : last)
                    .requestFocus();
        }

        private void choose(Option option) {
            close.run();
            option.action.run();
        }
    }

    private final class Prompt {
        private final Consumer<String> accept;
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

        Prompt(Consumer<String> accept) {
            this.accept = accept;
        }

        void open(String heading, String help, String initial, Collection<String> suggestions) {
            Region card = Views.load("prompt", this, commands);
            title.setText(heading);
            Views.say(hint, help);
            Views.say(complaint, "");
            answer.setText(initial);
            answer.setAccessibleText(heading);
            Completion.attach(answer, () -> suggestions);
            answer.setOnAction(event -> submit());
            ok.setOnAction(event -> submit());
            cancel.setOnAction(event -> close.run());
            close = show(card, () -> close.run());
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
}
