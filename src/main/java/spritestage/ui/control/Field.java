package spritestage.ui.control;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * Binds a text field to one value. Typing changes nothing until Enter or leaving the field; a wrong value is then
 * explained beside it, and Escape takes it back.
 */
public final class Field {
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("danger");

    private final TextField input;
    private final Label complaint;
    private final Consumer<String> writer;
    private String shown = "";

    /** The writer refuses a value by throwing a {@link UserException}. */
    public Field(TextField input, Label complaint, Consumer<String> writer) {
        this.input = input;
        this.complaint = complaint;
        this.writer = writer;
        Views.say(complaint, "");
        input.setOnAction(event -> {
            event.consume();
            // The new value may take the field out of the window.
            Parent root = input.getScene().getRoot();
            if (commit()) {
                root.requestFocus();
            }
        });
        input.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(input::selectAll);
            } else {
                commit();
            }
        });
        input.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                revert();
                input.getScene().getRoot().requestFocus();
            }
        });
    }

    /** Reads a number as people type it, with a point or a comma. */
    public static double number(String text) {
        String plain = text.strip().replace('−', '-');
        if (plain.matches("[-+]?[1-9]\\d{0,2},\\d{3}")) {
            throw new UserException("Write " + Text.quote(plain) + " without a comma, or with a point for a fraction.");
        }
        if (!plain.matches("[-+]?(\\d{1,12}([.,]\\d*)?|[.,]\\d+)")) {
            throw new UserException(plain.isEmpty() ? "Type a number." : Text.quote(plain) + " is not a number.");
        }
        return Double.parseDouble(plain.replace(',', '.'));
    }

    public static int wholeNumber(String text, String what, int least, int most) {
        double value = number(text);
        if (value != Math.rint(value) || value < least || value > most) {
            throw new UserException(what + " is a whole number from " + least + " to " + most + ".");
        }
        return (int) value;
    }

    /** Shows the value, unless the person is in the middle of typing over the same one. */
    public void show(String value) {
        if (!input.isFocused() || !value.equals(shown)) {
            shown = value;
            revert();
        }
    }

    public void show(double value) {
        show(Text.number(value));
    }

    private boolean commit() {
        String typed = input.getText();
        try {
            if (!typed.equals(shown)) {
                writer.accept(typed);
            }
            revert();
            return true;
        } catch (UserException e) {
            Views.say(complaint, e.getMessage());
            input.pseudoClassStateChanged(WRONG, true);
            input.setAccessibleHelp(e.getMessage());
            return false;
        }
    }

    private void revert() {
        if (!input.getText().equals(shown)) {
            input.setText(shown);
        }
        if (input.getPseudoClassStates().contains(WRONG)) {
            Views.say(complaint, "");
            input.pseudoClassStateChanged(WRONG, false);
            input.setAccessibleHelp(null);
        }
    }
}
