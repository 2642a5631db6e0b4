package spritestage.ui.support;

import java.net.URI;
import java.util.function.Consumer;
import javafx.scene.layout.Region;
import spritestage.app.Accounts;
import spritestage.gl.GlThread;
import spritestage.io.UserException;
import spritestage.io.UserFolders;

/**
 * What one window offers its panels and flows.
 *
 * @param browser opens a web page, and may take a while
 * @param status shows a line in the status bar
 */
public record Services(
        UserFolders folders,
        Preferences preferences,
        Commands commands,
        Modals modals,
        Background background,
        GlThread gl,
        FilePicker picker,
        Accounts accounts,
        Consumer<URI> browser,
        Consumer<String> status) {
    public Region load(String view, Object controller) {
        return Views.load(view, controller, commands);
    }

    public Theme theme() {
        return preferences.theme();
    }

    /** Shows a failure in a dialog with this title. */
    public Consumer<UserException> failure(String title) {
        return e -> modals.tell(title, e.getMessage());
    }
}
