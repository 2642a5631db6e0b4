package spritestage.ui;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.controlsfx.control.StatusBar;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import spritestage.app.preferences.UserSettings;
import spritestage.document.Document;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.io.files.FileNames;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.pixels.Pixels;
import spritestage.testing.Fixtures;
import spritestage.testing.LoopbackPds;
import spritestage.testing.Waiting;
import spritestage.ui.dialog.FilePicker;
import spritestage.ui.model.Editing;
import spritestage.ui.shell.MainWindow;

/** A real editor window, and a robot that uses it as a person would. */
final class Editor implements AutoCloseable {
    final FxRobot robot = new FxRobot();
    /** What the next file dialog answers. */
    final AtomicReference<List<Path>> picked = new AtomicReference<>(List.of());

    /** The pages that were sent to the browser. */
    final List<URI> pages = new CopyOnWriteArrayList<>();

    private final Stage stage;
    private MainWindow main;
    private final List<Throwable> crashes = new CopyOnWriteArrayList<>();

    Editor(Path home, Supplier<GlContext> contexts, Path... files) {
        this(home, UserSettings.DEFAULT, contexts, files);
    }

    Editor(Path home, UserSettings settings, Supplier<GlContext> contexts, Path... files) {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        UserFolders folders = UserFolders.under(home);
        stage = read(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, crash) -> crashes.add(crash));
            Stage window = new Stage();
            main = new MainWindow(
                    window,
                    new MainWindow.Environment(
                            folders, settings, null, contexts, new Picker(), Keychain.NONE, pages::add));
            main.show(List.of(files), ImportOptions.DEFAULT);
            return window;
        });
        robot.targetWindow(stage);
        // With no window manager, a window gets the keyboard by a click. Its status bar is a harmless place for one.
        robot.clickOn(
                read(() -> new Point2D(stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() - 10)));
        Waiting.until("the window has the keyboard", () -> read(stage::isFocused));
    }

    Editor(Path home, Path... files) {
        this(home, GlContext::open, files);
    }

    static <T> T read(Callable<T> onUiThread) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, onUiThread);
    }

    /** Waits for a node, by its selector or its text, that is on the screen and takes input. */
    Node find(String query) {
        AtomicReference<Node> found = new AtomicReference<>();
        Waiting.until(
                query + " shows",
                () -> found.updateAndGet(unused -> read(() ->
                                matches(query).reduce((first, last) -> last).orElse(null)))
                        != null);
        return found.get();
    }

    /** The document in front. It is for the UI thread only. */
    Editing front() {
        Waiting.until("a document is open", () -> read(main::front).isPresent());
        return read(main::front).orElseThrow();
    }

    /** Drops files on the window. No robot can drag from another program, so the event is made here. */
    void drop(List<Path> files) {
        Node target = find(read(main::front).isPresent() ? ".tab-pane" : ".welcome");
        robot.interact(() -> {
            Dragboard board =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            board.setContent(
                    Map.of(DataFormat.FILES, files.stream().map(Path::toFile).toList()));
            target.fireEvent(
                    new DragEvent(DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null));
        });
    }

    boolean has(String query) {
        return read(() -> matches(query).findAny().isPresent());
    }

    Editor click(String query) {
        return clickCentre(find(query));
    }

    Editor clickMenuItem(String text) {
        Callable<Optional<Node>> item = () -> robot.lookup(text).tryQuery();
        Waiting.until(text + " is in a menu", () -> read(item).isPresent());
        return clickCentre(read(item).orElseThrow());
    }

    /** Given a node, TestFX would measure it off the UI thread, which corrupts the scene's cached bounds. */
    private Editor clickCentre(Node node) {
        robot.clickOn(read(() -> {
            layOut(node);
            scrollTo(node);
            return node.localToScreen(
                    node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
        }));
        return this;
    }

    /** As a person would before a click, if it is below or above the part of its list that shows. */
    private static void scrollTo(Node node) {
        for (Node outer = node.getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof ScrollPane pane) {
                Point2D centre = node.localToScene(
                        node.getLayoutBounds().getCenterX(),
                        node.getLayoutBounds().getCenterY());
                double shown = pane.getViewportBounds().getHeight();
                if (!pane.contains(pane.sceneToLocal(centre))) {
                    pane.setVvalue((pane.getContent().sceneToLocal(centre).getY() - shown / 2)
                            / (pane.getContent().getLayoutBounds().getHeight() - shown));
                    layOut(node);
                }
            }
        }
    }

    private static void layOut(Node node) {
        node.getScene().getRoot().applyCss();
        node.getScene().getRoot().layout();
    }

    /** Presses keys, each given as a combination such as {@code Ctrl+Z}. */
    Editor press(String... keys) {
        for (String key : keys) {
            robot.push((KeyCodeCombination) KeyCombination.valueOf(key));
        }
        return this;
    }

    Editor type(String field, String text) {
        click(field).press("Ctrl+A");
        robot.write(text, 0);
        return this;
    }

    Editor enter(String field, String text) {
        return type(field, text).press("Enter");
    }

    String text(String query) {
        Node node = find(query);
        return read(() -> node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText());
    }

    String undoName() {
        MenuBar menus = (MenuBar) find(".menu-bar");
        return read(() -> menus.getMenus().get(1).getItems().get(0).getText());
    }

    String status() {
        StatusBar bar = (StatusBar) find(".status-bar");
        return read(bar::getText);
    }

    void awaitText(String query, String part) {
        Waiting.until(query + " says " + part, () -> text(query).contains(part));
    }

    void awaitTitle(String title) {
        Waiting.until("the title is " + title, () -> read(stage::getTitle).equals(title));
    }

    Point2D onScreen(String query, double x, double y) {
        Node node = find(query);
        return read(() -> {
            layOut(node);
            return node.localToScreen(x, y);
        });
    }

    Editor drag(Point2D from, Point2D to) {
        robot.moveTo(from)
                .press(MouseButton.PRIMARY)
                .moveTo(from.midpoint(to))
                .moveTo(to)
                .release(MouseButton.PRIMARY);
        return this;
    }

    /** What a node shows, as JavaFX composes it. */
    Pixels pixels(String query) {
        Node node = find(query);
        Image image = read(() -> node.snapshot(null, null));
        return Pixels.paint((int) image.getWidth(), (int) image.getHeight(), image.getPixelReader()::getArgb);
    }

    /** Saves with Ctrl+Shift+S, and reads the project back from the disk. */
    Document saveAs(Path file) {
        picked.set(List.of(file));
        press("Ctrl+Shift+S");
        Waiting.until("the project is saved", () -> Files.exists(file));
        awaitTitle(FileNames.stem(file) + " — SpriteStage");
        return Fixtures.open(file);
    }

    /** Quits as a person would, so that no background work outlives the test. */
    @Override
    public void close() {
        try {
            if (crashes.isEmpty() && !has(".dialog-card")) {
                read(() -> {
                    stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
                    return true;
                });
                while (has("Don't Save")) {
                    click("Don't Save");
                }
                Waiting.until("the window closes", () -> !read(stage::isShowing));
            }
        } finally {
            robot.interact(stage::hide);
        }
        crashes.stream().findFirst().ifPresent(crash -> {
            throw new AssertionError("The UI thread crashed", crash);
        });
    }

    private Stream<Node> matches(String query) {
        return robot.from(stage.getScene().getRoot()).lookup(query).<Node>queryAll().stream()
                .filter(node -> !node.isDisabled()
                        && Stream.<Node>iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible));
    }

    private final class Picker implements FilePicker {
        @Override
        public List<Path> files(String title) {
            return picked.get();
        }

        @Override
        public Optional<Path> file(String title) {
            return picked.get().stream().findFirst();
        }

        @Override
        public Optional<Path> folder(String title) {
            return file(title);
        }

        @Override
        public Optional<Path> saveAs(String title, Path suggestion, String... extensions) {
            return file("");
        }
    }

    /** Types an account of the loopback PDS into a dialog, and looks it up. */
    Editor findAccount(LoopbackPds.User user) {
        return type("#account", user.handle())
                .click("#name-server")
                .enter("#server", LoopbackPds.get().url());
    }
}
