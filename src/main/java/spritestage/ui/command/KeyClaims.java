package spritestage.ui.command;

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

    public static boolean isClaimed(@Nullable Node focus, KeyEvent event) {
        return focus != null
                && !event.isShortcutDown()
                && !event.isAltDown()
                && focus.getProperties().get(KeyClaims.class) instanceof Claim claim
                && claim.keys.test(event.getCode());
    }

    private record Claim(Predicate<KeyCode> keys) {}
}
