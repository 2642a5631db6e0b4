package spritestage.ui.command;

import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Lets a control keep plain keys, such as W and Space, from the commands that they usually run. */
public final class KeyClaims {
    private KeyClaims() {}

    public static void claim(Node node, Predicate<KeyCode> keys) {
        node.getProperties().put(KeyClaims.class, new Claim(keys));
    }

    /** Has the left and right arrow keys give a control -1 and 1. */
    public static void onLeftAndRight(Node node, IntConsumer step) {
        node.setFocusTraversable(true);
        claim(node, key -> key == KeyCode.LEFT || key == KeyCode.RIGHT);
        node.setOnKeyPressed(event -> {
            if (isClaimed(node, event)) {
                step.accept(event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
    }

    public static boolean isClaimed(@Nullable Node focus, KeyEvent event) {
        return focus != null
                && !event.isShortcutDown()
                && !event.isAltDown()
                && focus.getProperties().get(KeyClaims.class) instanceof Claim claim
                && claim.keys.test(event.getCode());
    }

    private record Claim(Predicate<KeyCode> keys) {}
}
