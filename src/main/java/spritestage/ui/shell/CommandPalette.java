package spritestage.ui.shell;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.fxml.FXML;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.ui.command.Command;
import spritestage.ui.command.Commands;
import spritestage.ui.services.Services;

/** Finds any command by a few of its letters, and runs it. */
final class CommandPalette {
    private final Services services;
    private Runnable close = () -> {};

    @FXML
    private TextField query;

    @FXML
    private ListView<Command> matches;

    CommandPalette(Services services) {
        this.services = services;
    }

    void show() {
        Region card = services.load("palette", this);
        Commands commands = services.commands();
        List<Command> available = Arrays.stream(Command.values())
                .filter(command -> command != Command.PALETTE && commands.isEnabled(command))
                .toList();
        Runnable filter = () -> {
            List<String> words = Pattern.compile("\\s+")
                    .splitAsStream(query.getText().toLowerCase(Locale.ROOT))
                    .toList();
            matches.getItems()
                    .setAll(available.stream()
                            .filter(command -> words.stream()
                                    .allMatch(commands.title(command).toLowerCase(Locale.ROOT)::contains))
                            .toList());
            matches.getSelectionModel().selectFirst();
        };
        filter.run();
        query.textProperty().addListener((property, was, now) -> filter.run());
        query.setOnAction(event -> runSelected());
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                int next = matches.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.DOWN ? 1 : -1);
                matches.getSelectionModel()
                        .select(Math.floorMod(
                                next, Math.max(1, matches.getItems().size())));
                matches.scrollTo(Math.max(0, matches.getSelectionModel().getSelectedIndex() - 5));
                event.consume();
            }
        });
        matches.setOnMouseClicked(event -> runSelected());
        matches.setCellFactory(unused -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Command command, boolean blank) {
                super.updateItem(command, blank);
                setGraphic(blank || command == null ? null : ShortcutsPage.row(command, commands.title(command)));
            }
        });
        close = services.modals().show(card, () -> close.run());
        query.requestFocus();
    }

    private void runSelected() {
        Optional.ofNullable(matches.getSelectionModel().getSelectedItem()).ifPresent(command -> {
            close.run();
            services.commands().run(command);
        });
    }
}
