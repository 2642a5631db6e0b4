package spritestage.ui.dialog;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.collections.WeakListChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import spritestage.message.UserException;
import spritestage.ui.command.Commands;

/** Dialogs, shown inside the window. They never block: an answer arrives through a callback. */
public final class Modals {
    private final StackPane host;
    private final Commands commands;

    /** A list or a colour picker closes on Escape, and then passes the key on. */
    private boolean popupJustClosed;

    private final ListChangeListener<Window> popups = change -> {
        while (change.next()) {
            if (change.getRemoved().stream()
                    .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip))) {
                popupJustClosed = true;
                Platform.runLater(() -> popupJustClosed = false);
            }
        }
    };

    /** An answer to a question. */
    public record Option(String text, String style, Runnable action) {
        public static final Option CANCEL = other("Cancel", () -> {});

        public static Option main(String text, Runnable action) {
            return new Option(text, "accent", action);
        }

        public static Option other(String text, Runnable action) {
            return new Option(text, "plain", action);
        }

        public static Option risky(String text, Runnable action) {
            return new Option(text, "danger", action);
        }

        boolean isRisky() {
            return style.equals("danger");
        }
    }

    /** The host's first child is the window's content. */
    public Modals(StackPane host, Commands commands) {
        this.host = host;
        this.commands = commands;
        Window.getWindows().addListener(new WeakListChangeListener<>(popups));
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
            if (event.getCode() == KeyCode.ESCAPE && !event.isConsumed() && !scrim.isDisabled() && !popupJustClosed) {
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
        new Question(title, message, List.of(options), commands).showIn(this);
    }

    /** Asks for one value. A {@link UserException} from {@code accept} is shown beside the field. */
    public void prompt(
            String title, String hint, String initial, Collection<String> suggestions, Consumer<String> accept) {
        new Prompt(title, hint, accept, commands).showIn(this, initial, suggestions);
    }

    private void enableOnlyTop() {
        List<Node> layers = host.getChildren();
        layers.forEach(layer -> layer.setDisable(!layer.equals(layers.get(layers.size() - 1))));
    }
}
