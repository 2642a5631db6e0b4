package spritestage.ui.control;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes and shows the small controls that every view has. */
public final class Views {
    private Views() {}

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Shows the label only when there is something to say. */
    public static void say(Labeled label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    /** A label that wraps. */
    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().addAll(styles);
        return label;
    }

    public static String dateAndTime(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    /** A tooltip is a window of its own and slow to make, so a control gets this one when the pointer first reaches it. */
    public static void explain(Control control, String text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(text));
            }
        });
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(400));
        return tooltip;
    }

    public static <T> StringConverter<T> names(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : name.apply(value);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("These choices are picked, not typed");
            }
        };
    }

    /** Gives a node a context menu, whose items are made as it opens. */
    public static void contextMenu(Node node, Function<ContextMenuEvent, List<MenuItem>> items) {
        ContextMenu menu = new ContextMenu();
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
        // A closed menu's items would still answer their keys.
        menu.setOnHidden(event -> Platform.runLater(() -> {
            if (!menu.isShowing()) {
                menu.getItems().clear();
            }
        }));
        node.setOnContextMenuRequested(event -> {
            menu.getItems().setAll(items.apply(event));
            menu.show(node, event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A small button with only an icon. */
    public static Button tool(Feather icon, String help, Runnable action) {
        Button button = button("", action, "button-icon", "flat", "tool");
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(help);
        explain(button, help);
        return button;
    }

    /** Names hold underscores, which must not turn into mnemonics. */
    public static Button button(String text, Runnable action, String... styles) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(styles);
        button.setOnAction(event -> action.run());
        return button;
    }
}
