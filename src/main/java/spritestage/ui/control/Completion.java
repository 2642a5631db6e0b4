package spritestage.ui.control;

import java.util.Collection;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;

/** Completes a name as it is typed. The rest of the name appears selected, so typing on replaces it. */
public final class Completion {
    private Completion() {}

    public static void attach(TextField field, Supplier<Collection<String>> names) {
        field.setTextFormatter(new TextFormatter<String>(change -> {
            String typed = change.getControlNewText();
            if (field.isFocused()
                    && change.getText().length() == 1
                    && change.getRangeEnd() == change.getControlText().length()
                    && !names.get().contains(typed)) {
                names.get().stream()
                        .filter(name -> name.startsWith(typed))
                        .findFirst()
                        .ifPresent(name -> {
                            change.setText(change.getText() + name.substring(typed.length()));
                            change.selectRange(name.length(), typed.length());
                        });
            }
            return change;
        }));
    }
}
