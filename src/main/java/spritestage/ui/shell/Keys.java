package spritestage.ui.shell;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import spritestage.ui.command.Command;
import spritestage.ui.command.KeyClaims;
import spritestage.ui.services.Services;

/** Routes the keyboard: a key runs its command, unless the control that has the focus needs that key itself. */
final class Keys {
    private static final Set<Command> TEXT_EDITING = EnumSet.of(
            Command.CUT,
            Command.COPY,
            Command.PASTE,
            Command.SELECT_ALL,
            Command.UNDO,
            Command.REDO,
            Command.DELETE_CLIP,
            Command.MOVE_EARLIER,
            Command.MOVE_LATER);

    private static final PseudoClass HAS_KEYS = PseudoClass.getPseudoClass("has-keys");

    private final Scene scene;
    private final Services services;
    private final Map<KeyCombination, Command> bindings = new LinkedHashMap<>();
    private boolean swallowTyped;

    private Keys(Scene scene, Services services) {
        this.scene = scene;
        this.services = services;
        Arrays.stream(Command.values()).forEach(command -> command.keys().forEach(key -> bindings.put(key, command)));
        // On most keyboards, + is = with Shift.
        bindings.put(KeyCombination.valueOf("Shift+Equals"), Command.ZOOM_IN);
        bindings.put(KeyCombination.valueOf("Plus"), Command.ZOOM_IN);
    }

    static void install(Scene scene, Services services) {
        Keys keys = new Keys(scene, services);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
        // The key that opens a field must not also be typed into it.
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (keys.swallowTyped) {
                event.consume();
            }
        });
        // The menus show the same keys, and would run a command that was held back here.
        scene.getRoot()
                .addEventHandler(
                        KeyEvent.KEY_PRESSED, event -> keys.commandFor(event).ifPresent(command -> event.consume()));
        // A field takes its value as it is left, which has to happen before a click changes the selection.
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            boolean besideDialog = event.getTarget() instanceof Node target
                    && target.getStyleClass().contains("scrim");
            if (!besideDialog
                    && scene.getFocusOwner() instanceof TextInputControl field
                    && !field.contains(field.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
                scene.getRoot().requestFocus();
            }
        });
        scene.focusOwnerProperty().addListener((property, was, now) -> {
            markPanel(was, false);
            markPanel(now, true);
        });
        services.commands().beforeRunning(() -> {
            if (scene.getFocusOwner() instanceof TextInputControl
                    || (scene.getFocusOwner() instanceof ButtonBase button && button.isHover())) {
                scene.getRoot().requestFocus();
            }
        });
    }

    /** JavaFX's own {@code :focus-within} sticks on a panel that is added while the focus moves. */
    private static void markPanel(@Nullable Node focused, boolean hasKeys) {
        Stream.iterate(focused, Objects::nonNull, Node::getParent)
                .filter(node -> node.getStyleClass().contains("panel"))
                .forEach(panel -> panel.pseudoClassStateChanged(HAS_KEYS, hasKeys));
    }

    private void press(KeyEvent event) {
        Optional<Command> command = services.modals().isShowing()
                ? Optional.empty()
                : commandFor(event).filter(found -> !isNeededByFocus(found, event));
        swallowTyped = command.isPresent();
        command.ifPresent(found -> {
            event.consume();
            services.commands().run(found);
        });
    }

    private Optional<Command> commandFor(KeyEvent event) {
        return bindings.entrySet().stream()
                .filter(binding -> binding.getKey().match(event))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private boolean isNeededByFocus(Command command, KeyEvent event) {
        Node focus = scene.getFocusOwner();
        if (KeyClaims.isClaimed(focus, event)) {
            return true;
        }
        if (focus instanceof TextInputControl field) {
            boolean undoesTyping = command != Command.UNDO || field.isUndoable();
            return (TEXT_EDITING.contains(command) && undoesTyping)
                    || !(event.isShortcutDown() || event.getCode().isFunctionKey());
        }
        return command == Command.PLAY && (focus instanceof ButtonBase || focus instanceof ChoiceBox<?>);
    }
}
