package spritestage.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import spritestage.app.preferences.UserSettings;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.io.files.Resources;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.Browser;
import spritestage.io.system.UserFolders;
import spritestage.message.UserException;
import spritestage.ui.dialog.SystemFilePicker;
import spritestage.ui.shell.MainWindow;

/** Starts JavaFX, and opens the editor's window. */
public final class EditorApplication {
    /** Held, or the level that is set on it would be lost with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private EditorApplication() {}

    /** Returns when the window has closed. */
    public static void open(List<Path> files, ImportOptions options) {
        UserFolders folders = UserFolders.from(System.getenv());
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        CompletableFuture<Stored> reading =
                CompletableFuture.supplyAsync(() -> Stored.read(UserSettings.file(folders)));
        startToolkit();
        Stored stored = reading.join();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                MainWindow window = new MainWindow(
                        stage,
                        new MainWindow.Environment(
                                folders,
                                stored.settings,
                                stored.file,
                                GlContext::open,
                                new SystemFilePicker(stage),
                                Keychain.system(),
                                page -> Browser.open(page, System.getenv())));
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> window.report(failure));
                stage.setOnHidden(event -> closed.complete(true));
                window.show(files, options);
                window.say(stored.complaint);
                stage.getIcons().add(new Image(Resources.url("icon.png").toExternalForm()));
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        closed.join();
    }

    /** Settings that cannot be read, such as a newer release's, are left as they are, and the defaults are used. */
    private record Stored(UserSettings settings, @Nullable Path file, String complaint) {
        static Stored read(Path file) {
            try {
                return new Stored(UserSettings.read(file), file, "");
            } catch (UserException e) {
                return new Stored(UserSettings.DEFAULT, null, "Settings are not being saved. " + e.getMessage());
            }
        }
    }

    private static void startToolkit() {
        // JavaFX warns that it is on the class path, which works, and which nobody who sees the warning can act on.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError e) {
            throw new UserException(
                    "The editor cannot open a window. It needs a display, and on Linux GTK 3 (on Debian or Ubuntu: sudo apt-get install libgtk-3-0 libxtst6). The commands in 'spritestage --help' need neither.",
                    e);
        }
        JAVAFX_LOG.setLevel(Level.WARNING);
    }
}
