package spritestage.ui.command;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;

/** What commands do, for the window or for one document. */
public final class Actions {
    private final Map<Command, Action> actions = new EnumMap<>(Command.class);

    /** One command's work, and how it shows. */
    public static final class Action {
        final Runnable run;
        BooleanSupplier enabled = () -> true;
        BooleanSupplier checked = () -> false;
        Supplier<String> title;

        private Action(Command command, Runnable run) {
            this.run = run;
            this.title = command::title;
        }

        public Action when(BooleanSupplier condition) {
            enabled = condition;
            return this;
        }

        public Action checked(BooleanSupplier state) {
            checked = state;
            return this;
        }

        public Action titled(Supplier<String> text) {
            title = text;
            return this;
        }
    }

    public Action on(Command command, Runnable run) {
        Action action = new Action(command, run);
        actions.put(command, action);
        return action;
    }

    public Action toggle(Command command, BooleanProperty state) {
        return on(command, () -> state.set(!state.get())).checked(state::get);
    }

    Optional<Action> find(Command command) {
        return Optional.ofNullable(actions.get(command));
    }
}
