package spritestage.ui.shell;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;
import spritestage.app.account.Accounts;
import spritestage.app.generate.ServiceKeys;
import spritestage.app.open.Sample;
import spritestage.app.preferences.UserSettings;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.gl.GlThread;
import spritestage.io.files.Resources;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.message.UserException;
import spritestage.ui.account.BackupsDialog;
import spritestage.ui.account.PullDialog;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.command.Commands;
import spritestage.ui.command.Fxml;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.FilePicker;
import spritestage.ui.dialog.Modals;
import spritestage.ui.editor.EditorController;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.files.RecoveryFlow;
import spritestage.ui.library.LibraryDialog;
import spritestage.ui.model.Editing;
import spritestage.ui.paint.Theme;
import spritestage.ui.services.Background;
import spritestage.ui.services.Preferences;
import spritestage.ui.services.Services;
import spritestage.ui.services.ToolTab;
import spritestage.ui.welcome.WelcomeController;
import spritestage.ui.workshop.WorkshopFlow;
import spritestage.ui.workspace.WorkspaceController;

/** The editor's window. */
public final class MainWindow {
    private static final String TITLE = "SpriteStage";

    private final Stage stage;
    private final Services services;
    private final Documents documents;
    private final OpenFlow opening;
    private final WorkshopFlow workshop;

    private final StatusLine status;

    private @Nullable Region welcome;

    /** The files that the program was started with are on their way, so there is no call for the welcome screen yet. */
    private boolean awaitingFiles;

    private boolean quitting;

    @FXML
    private StackPane layers;

    @FXML
    private StackPane content;

    @FXML
    private TabPane tabs;

    @FXML
    private Menu recent;

    @FXML
    private Region documentButtons;

    @FXML
    private StatusBar statusBar;

    /**
     * What a window needs from outside it.
     *
     * @param settingsFile null when the settings must not be written
     */
    public record Environment(
            UserFolders folders,
            UserSettings settings,
            @Nullable Path settingsFile,
            Supplier<GlContext> contexts,
            FilePicker picker,
            Keychain keychain,
            Consumer<URI> browser) {}

    public MainWindow(Stage stage, Environment environment) {
        this.stage = stage;
        Background background = new Background();
        Commands commands = new Commands(this::say);
        Region root = Fxml.load("window", this, commands);
        status = new StatusLine(statusBar, background.shown());
        Preferences preferences =
                new Preferences(environment.settings, environment.settingsFile, background, this::say);
        services = new Services(
                environment.folders,
                preferences,
                commands,
                new Modals(layers, commands),
                background,
                new GlThread(environment.contexts),
                environment.picker,
                new Accounts(environment.folders, environment.keychain),
                new ServiceKeys(environment.keychain, System.getenv()),
                environment.browser,
                this::say);
        documents = new Documents(services, tabs, this::refresh);
        opening = new OpenFlow(services, documents);
        workshop = new WorkshopFlow(services, documents);

        Scene scene = new Scene(root);
        scene.getStylesheets().add(Resources.url("styles/spritestage.css").toExternalForm());
        stage.setScene(scene);
    }

    /** Shows the window, opens the files, and offers any work that a crash left. */
    public void show(List<Path> files, ImportOptions options) {
        Preferences preferences = services.preferences();
        preferences.theme().apply();
        preferences.settings().addListener((property, was, now) -> {
            if (was.values().get(Preferences.THEME) != now.values().get(Preferences.THEME)) {
                preferences.theme().apply();
            }
            listRecent();
        });
        addActions(services.commands().window());
        Keys.install(stage.getScene(), services);
        new FileDrops(services.modals(), documents, opening).acceptOn(content);
        listRecent();
        awaitingFiles = !files.isEmpty();
        if (awaitingFiles) {
            services.gl().warmUp();
            open(files, options);
            services.background().shown().addListener((InvalidationListener)
                    unused -> Platform.runLater(this::welcomeOnceIdle));
        }
        refresh();

        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.focusedProperty()
                .addListener((property, was, focused) ->
                        documents.frontTool().filter(tool -> focused).ifPresent(ToolTab::refresh));
        new WindowSize(stage, preferences).restore();
        stage.show();
        new RecoveryFlow(services, documents, workshop).offerAll();
    }

    public void open(List<Path> files, ImportOptions options) {
        if (!files.isEmpty()) {
            opening.open(files, options);
        }
    }

    /** The document whose tab is in front. */
    public Optional<Editing> front() {
        return documents.front().map(EditorController::editing);
    }

    /** Tells the person of a failure that no flow expected. */
    public void report(Throwable failure) {
        String message = UserException.explaining(failure).getMessage();
        if (services.modals().isShowing()) {
            say(message);
        } else {
            services.modals().tell("Something went wrong", message);
        }
    }

    public void say(String text) {
        status.say(text);
    }

    private void addActions(Actions actions) {
        actions.on(Command.OPEN, () -> open(services.picker().files("Open"), ImportOptions.DEFAULT));
        actions.on(
                Command.OPEN_FOLDER,
                () -> open(
                        services.picker().folder("Open Folder of Frames").stream()
                                .toList(),
                        ImportOptions.DEFAULT));
        actions.on(Command.OPEN_ACCOUNT, () -> new PullDialog(services, opening::add, workshop::edit).show());
        actions.on(Command.NEW_CHARACTER, workshop::create);
        actions.on(
                Command.OPEN_WORKSPACE,
                () -> services.picker()
                        .folder("Choose the Folder of Your Game's Art")
                        .ifPresent(opening::openAsWorkspace));
        actions.on(
                Command.LIBRARY,
                () -> new LibraryDialog(
                                services,
                                opening::open,
                                documents.frontWorkspace().map(WorkspaceController::folder))
                        .show());
        actions.on(Command.BACKUPS, () -> new BackupsDialog(services).show(() -> {}));
        actions.on(Command.QUIT, this::quit);
        actions.on(Command.PALETTE, () -> new CommandPalette(services).show());
        actions.on(Command.SHORTCUTS, () -> new ShortcutsPage().show(services));
        actions.on(
                        Command.SWITCH_THEME,
                        () -> services.preferences()
                                .set(Preferences.THEME, services.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                .titled(() -> services.theme() == Theme.DARK ? "Use the Light Theme" : "Use the Dark Theme");
        services.commands().refresh();
    }

    private void refresh() {
        Optional<EditorController> front = documents.front();
        Optional<String> name = documents.frontName();
        stage.setTitle(name.map(own -> own + " — " + TITLE).orElse(TITLE));
        documentButtons.setVisible(front.isPresent());
        tabs.setVisible(name.isPresent());
        // Out of the scene, the welcome screen's samples stop playing.
        if (name.isPresent()) {
            content.getChildren().remove(welcome);
        } else if (!awaitingFiles && !quitting && (welcome == null || welcome.getParent() == null)) {
            welcome = welcome == null ? new WelcomeController(services, opening, workshop).view() : welcome;
            content.getChildren().add(welcome);
        }
    }

    private void welcomeOnceIdle() {
        if (awaitingFiles && services.background().shown().isEmpty()) {
            awaitingFiles = false;
            refresh();
        }
    }

    private void listRecent() {
        recent.getItems()
                .setAll(services.preferences().settings().get().recent().stream()
                        .map(file -> Views.item(file.toString(), () -> open(List.of(file), ImportOptions.DEFAULT)))
                        .toList());
        recent.getItems().add(new SeparatorMenuItem());
        Arrays.stream(Sample.values())
                .forEach(sample ->
                        recent.getItems().add(Views.item("Sample: " + sample.title(), () -> opening.open(sample))));
    }

    /** The window goes only after every write that was asked for has ended. */
    private void quit() {
        if (services.modals().isShowing()) {
            say("Close the dialog first.");
            return;
        }
        documents.confirmAll(() -> {
            quitting = true;
            documents.removeAll();
            new WindowSize(stage, services.preferences()).remember();
            services.preferences().flush();
            services.gl().close();
            services.background().write(() -> true, unused -> stage.hide(), unused -> stage.hide());
        });
    }
}
