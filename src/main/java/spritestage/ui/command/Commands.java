package spritestage.ui.command;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import spritestage.message.UserException;
import spritestage.ui.control.Views;

/** Runs commands, and keeps the menus and buttons that stand for them true. */
public final class Commands {
    private final Actions window = new Actions();
    private final Map<Command, State> states = new EnumMap<>(Command.class);
    private final Consumer<String> complaints;
    private Actions document = new Actions();
    private Runnable beforeRunning = () -> {};

    private record State(BooleanProperty disabled, BooleanProperty checked, StringProperty title) {}

    /** A command that cannot be carried out says why to {@code complaints}. */
    public Commands(Consumer<String> complaints) {
        this.complaints = complaints;
    }

    /** The actions that work whichever document is in front. */
    public Actions window() {
        return window;
    }

    public void setDocument(Actions actions) {
        document = actions;
        refresh();
    }

    public void beforeRunning(Runnable preparation) {
        beforeRunning = preparation;
    }

    public boolean isEnabled(Command command) {
        return find(command).filter(action -> action.enabled.getAsBoolean()).isPresent();
    }

    public String title(Command command) {
        return find(command).map(action -> action.title.get()).orElse(command.title());
    }

    public void run(Command command) {
        beforeRunning.run();
        try {
            find(command).filter(action -> action.enabled.getAsBoolean()).ifPresent(action -> action.run.run());
        } catch (UserException e) {
            complaints.accept(e.getMessage());
        }
        refresh();
    }

    public void refresh() {
        states.forEach(this::update);
    }

    /** A button with no text of its own gets the command's icon. */
    public void bind(ButtonBase button, Command command) {
        if (button.getText().isEmpty() || button.getStyleClass().contains("with-icon")) {
            button.setGraphic(command.icon());
        }
        if (button.getText().isEmpty()) {
            button.getStyleClass().addAll("button-icon", "flat", "tool");
        }
        button.setAccessibleText(command.title());
        Views.explain(button, command.title() + (command.keyText().isEmpty() ? "" : "  (" + command.keyText() + ")"));
        button.disableProperty().bind(state(command).disabled);
        Runnable showState = button instanceof ToggleButton toggle
                ? follow(command, toggle.selectedProperty(), button.getProperties())
                : () -> {};
        button.setOnAction(event -> {
            run(command);
            showState.run();
        });
        // After a click, Enter and Space should play the clip, not press the button again.
        button.setOnMouseClicked(event -> {
            if (button.isFocused()) {
                beforeRunning.run();
            }
        });
    }

    public MenuItem bind(MenuItem item, Command command) {
        item.setMnemonicParsing(false);
        item.textProperty().bind(state(command).title);
        item.disableProperty().bind(state(command).disabled);
        command.keys().stream().findFirst().ifPresent(item::setAccelerator);
        Runnable showState = item instanceof CheckMenuItem check
                ? follow(command, check.selectedProperty(), item.getProperties())
                : () -> {};
        item.setOnAction(event -> {
            run(command);
            showState.run();
        });
        return item;
    }

    /** Menu items for groups of commands, with a line between the groups. */
    public List<MenuItem> items(List<List<Command>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Command> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(command -> items.add(bind(new MenuItem(), command)));
        }
        return items;
    }

    /** A toggle sets its own state when clicked, so it cannot be bound. It follows a copy that lives as long as it does. */
    private Runnable follow(Command command, BooleanProperty selected, Map<Object, Object> keeper) {
        BooleanProperty copy = new SimpleBooleanProperty();
        copy.addListener((property, was, now) -> selected.set(now));
        copy.bind(state(command).checked);
        keeper.put(Commands.class, copy);
        return () -> selected.set(copy.get());
    }

    private State state(Command command) {
        return states.computeIfAbsent(command, unused -> {
            State state =
                    new State(new SimpleBooleanProperty(), new SimpleBooleanProperty(), new SimpleStringProperty());
            update(command, state);
            return state;
        });
    }

    private void update(Command command, State state) {
        state.disabled.set(!isEnabled(command));
        state.checked.set(
                find(command).filter(action -> action.checked.getAsBoolean()).isPresent());
        state.title.set(title(command));
    }

    private Optional<Actions.Action> find(Command command) {
        return document.find(command).or(() -> window.find(command));
    }
}
