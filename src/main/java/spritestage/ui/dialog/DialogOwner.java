package spritestage.ui.dialog;

import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import spritestage.io.system.OperatingSystem;

/**
 * Gives a system dialog a window to belong to. On Linux, JavaFX blocks a dialog's owner by fixing its size, and the window manager
 * answers by un-maximising it. So a maximised window lends the dialog a stand-in of one pixel, and ignores its own input meanwhile.
 */
public final class DialogOwner {
    private DialogOwner() {}

    /** Returns the dialog's answer. */
    public static <T> @Nullable T lend(Window window, Function<Window, @Nullable T> dialog) {
        if (OperatingSystem.current() != OperatingSystem.LINUX
                || !(window instanceof Stage stage && stage.isMaximized())) {
            return dialog.apply(window);
        }
        Stage standIn = new Stage(StageStyle.UNDECORATED);
        // It has no owner, which JavaFX would block too. Staying on top keeps the dialog from being lost behind the
        // window.
        standIn.setAlwaysOnTop(true);
        standIn.setTitle(stage.getTitle());
        standIn.setScene(new Scene(new Region(), 1, 1));
        standIn.setX(window.getX() + window.getWidth() / 2);
        standIn.setY(window.getY() + window.getHeight() / 2);
        EventHandler<Event> ignore = Event::consume;
        window.addEventFilter(InputEvent.ANY, ignore);
        window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
        try {
            standIn.show();
            return dialog.apply(standIn);
        } finally {
            standIn.hide();
            window.removeEventFilter(InputEvent.ANY, ignore);
            window.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
            window.requestFocus();
        }
    }
}
