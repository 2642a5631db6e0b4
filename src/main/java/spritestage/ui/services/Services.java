package spritestage.ui.services;

import java.net.URI;
import java.util.function.Consumer;
import javafx.scene.layout.Region;
import spritestage.app.account.Accounts;
import spritestage.app.generate.ServiceKeys;
import spritestage.gl.GlThread;
import spritestage.io.system.UserFolders;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.ui.command.Commands;
import spritestage.ui.command.Fxml;
import spritestage.ui.dialog.FilePicker;
import spritestage.ui.dialog.Modals;
import spritestage.ui.paint.Theme;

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
        ServiceKeys keys,
        Consumer<URI> browser,
        Consumer<String> status) {
    public Region load(String view, Object controller) {
        return Fxml.load(view, controller, commands);
    }

    public ProgramAccess programs() {
        return new ShownPrograms(this);
    }

    public Theme theme() {
        return preferences.theme();
    }

    /** Shows a failure in a dialog with this title. */
    public Consumer<UserException> failure(String title) {
        return e -> modals.tell(title, e.getMessage());
    }
}
