package spritestage.ui.stage;

import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import spritestage.scene.walk.Walker;
import spritestage.ui.command.KeyClaims;

/** The keys that walk the sprite, while the stage has the keyboard. */
final class WalkKeys {
    private static final Set<KeyCode> LETTERS =
            EnumSet.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.E, KeyCode.Q, KeyCode.SPACE, KeyCode.SHIFT);

    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final StageSprite sprite;

    private WalkKeys(StageSprite sprite) {
        this.sprite = sprite;
    }

    static void attach(Node canvas, StageSprite sprite, BooleanSupplier canWalk) {
        WalkKeys keys = new WalkKeys(sprite);
        KeyClaims.claim(
                canvas,
                key -> canWalk.getAsBoolean() && (LETTERS.contains(key) || key.isArrowKey() || key.isDigitKey()));
        canvas.setOnKeyPressed(event -> {
            if (KeyClaims.isClaimed(canvas, event)) {
                event.consume();
                keys.press(event.getCode());
            }
        });

        canvas.setOnKeyReleased(event -> keys.release(event.getCode()));
        canvas.focusedProperty().addListener((property, was, now) -> {
            keys.held.clear();
            keys.steer();
        });
    }

    private void press(KeyCode key) {
        if (!held.add(key)) {
            return;
        }
        if (key == KeyCode.E) {
            sprite.playOnce(OptionalInt.empty());
        } else if (key == KeyCode.Q) {
            sprite.stopOneShot();
        } else if (key.isDigitKey()) {
            sprite.playOnce(OptionalInt.of(
                    Math.floorMod(key.getName().charAt(key.getName().length() - 1) - '1', 10)));
        }
        steer();
    }

    private void release(KeyCode key) {
        held.remove(key);
        steer();
    }

    private void steer() {
        sprite.steer(new Walker.Controls(
                down(KeyCode.RIGHT, KeyCode.D) - down(KeyCode.LEFT, KeyCode.A),
                down(KeyCode.DOWN, KeyCode.S) - down(KeyCode.UP, KeyCode.W),
                held.contains(KeyCode.SHIFT),
                held.contains(KeyCode.SPACE)));
    }

    private int down(KeyCode arrow, KeyCode letter) {
        return held.contains(arrow) || held.contains(letter) ? 1 : 0;
    }
}
