package spritestage.ui.editor;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import spritestage.setting.Range;
import spritestage.setting.Setting;
import spritestage.ui.services.Preferences;

/** Keeps a split pane's dividers where the person left them, from one run to the next. */
final class Dividers {
    private static final Range SHARE = Range.of(0, 1);

    private Dividers() {}

    static void remember(SplitPane pane, String name, Preferences preferences, double... defaults) {
        IntFunction<Setting<Double>> position =
                i -> new Setting.Plain<>("layout." + name + "." + i, "A divider", SHARE, defaults[i]);
        Runnable restore = () -> IntStream.range(0, defaults.length)
                .forEach(i -> pane.setDividerPosition(i, preferences.get(position.apply(i))));
        restore.run();
        // A pane moves its dividers while it and its parents find their sizes, so they are set again after that.
        pane.sceneProperty()
                .addListener((property, was, scene) -> Platform.runLater(() -> {
                    Optional.ofNullable(scene).map(Scene::getRoot).ifPresent(root -> {
                        // A tab that is measured before it is styled keeps a height of nothing.
                        root.applyCss();
                        root.layout();
                    });
                    restore.run();
                }));
        pane.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target
                    && target.getStyleClass().stream()
                            .anyMatch(style -> style.contains("divider") || style.contains("grabber"))) {
                IntStream.range(0, defaults.length)
                        .forEach(i -> preferences.set(position.apply(i), SHARE.nearest(pane.getDividerPositions()[i])));
            }
        });
    }
}
