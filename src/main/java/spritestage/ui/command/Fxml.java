package spritestage.ui.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.fxml.FXMLLoader;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import spritestage.io.files.Resources;

/** Loads views from the {@code fxml} folder. */
public final class Fxml {
    private Fxml() {}

    /** A button or a menu item whose {@code fx:id} is the name of a {@link Command} is bound to that command. A button beside a menu item adds {@code _button}. */
    public static Region load(String name, Object controller, Commands commands) {
        FXMLLoader loader = new FXMLLoader(Resources.url("fxml/" + name + ".fxml"));
        loader.setController(controller);
        Region root;
        try {
            root = loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Command command : Command.values()) {
            for (String id : List.of(command.name(), command.name() + "_button")) {
                Object control = loader.getNamespace().get(id);
                if (control instanceof ButtonBase button) {
                    commands.bind(button, command);
                } else if (control instanceof MenuItem item) {
                    commands.bind(item, command);
                }
            }
        }
        return root;
    }
}
