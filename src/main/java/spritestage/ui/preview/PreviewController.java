package spritestage.ui.preview;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javafx.animation.FadeTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.ui.model.Editing;
import spritestage.ui.model.Modes;
import spritestage.ui.model.Player;
import spritestage.ui.support.Actions;
import spritestage.ui.support.Command;
import spritestage.ui.support.Preferences;
import spritestage.ui.support.Views;

/** The preview panel: the canvas, its tools, and the marks as they fire. */
public final class PreviewController {
    private static final int MOST_MARKS_SHOWN = 4;

    private final Region view;
    private final GlCanvas canvas;
    private final Viewpoint viewpoint;
    private final PreviewScenes scenes;

    @FXML
    private StackPane stage;

    @FXML
    private VBox marks;

    @FXML
    private VBox failure;

    @FXML
    private Label reason;

    @FXML
    private Label zoom;

    @FXML
    private MenuButton backdrops;

    public PreviewController(Editing editing) {

        this.view = editing.load("preview", this);
        this.scenes = new PreviewScenes(editing);
        this.viewpoint = new Viewpoint(editing.model(), this::bounds);
        this.canvas = new GlCanvas(editing.services().gl(), this::scene, text -> {
            reason.setText(text);
            failure.setVisible(true);
        });
        canvas.setId("canvas");
        canvas.setFocusTraversable(true);
        canvas.setAccessibleText("Preview. The arrow keys nudge the pivot, or the selected box or point.");
        stage.getChildren().add(0, canvas);
        PreviewGestures.attach(editing, canvas, viewpoint, scenes);
        Preferences preferences = editing.services().preferences();
        backdrops.setGraphic(Command.NEXT_BACKDROP.icon());
        Arrays.stream(Backdrop.values())
                .forEach(backdrop ->
                        backdrops.getItems().add(Views.item(backdrop.title(), () -> backdrop.choose(preferences))));
        editing.contextMenu(
                canvas,
                List.of(
                        List.of(Command.PIVOT_AT_FEET, Command.LINE_UP),
                        List.of(Command.FIT_BOX, Command.COPY_SHAPE_TO_CLIP, Command.DELETE_SHAPE),
                        List.of(Command.COPY, Command.ZOOM_TO_FIT)));
        addActions(editing.actions(), editing.model().modes(), editing.player(), preferences);
        editing.onPreferences(view, canvas::redraw);
        editing.player().onMove(canvas::redraw);
        editing.player().onMark(this::showMark);
    }

    public Region view() {
        return view;
    }

    private void addActions(Actions actions, Modes modes, Player player, Preferences preferences) {
        Map.of(
                        Command.SELECT_TOOL,
                        Modes.Tool.SELECT,
                        Command.BOX_TOOL,
                        Modes.Tool.BOX,
                        Command.POINT_TOOL,
                        Modes.Tool.POINT)
                .forEach((command, tool) -> actions.on(command, () -> {
                            if (tool != Modes.Tool.SELECT) {
                                player.stop();
                            }
                            modes.tool.set(tool);
                            modes.overlays.set(true);
                            modes.sideBySide.set(false);
                            canvas.requestFocus();
                        })
                        .checked(() -> modes.tool.get() == tool));
        actions.toggle(Command.ONION_SKIN, modes.onionSkin);
        actions.toggle(Command.PIVOT_TRACE, modes.pivotTrace);
        actions.toggle(Command.OVERLAYS, modes.overlays);
        actions.on(
                Command.NEXT_BACKDROP, () -> Backdrop.chosen(preferences).next().choose(preferences));
        actions.on(Command.ZOOM_IN, () -> zoomBy(1));
        actions.on(Command.ZOOM_OUT, () -> zoomBy(-1));
        actions.on(Command.ZOOM_TO_FIT, () -> {
            viewpoint.fit();
            canvas.redraw();
        });
    }

    private void zoomBy(int direction) {
        viewpoint.zoom(direction, bounds().width() / 2.0, bounds().height() / 2.0);
        canvas.redraw();
    }

    private Rect bounds() {
        return canvas.deviceBounds();
    }

    private FlatScene scene() {
        Camera camera = viewpoint.camera();
        zoom.setText(camera.zoom() + "×");
        return scenes.scene(bounds(), canvas.density(), camera);
    }

    private void showMark(String mark) {
        Label label = new Label(mark, Command.ADD_MARK.icon());
        label.getStyleClass().add("fired-mark");
        marks.getChildren().add(0, label);
        marks.getChildren()
                .remove(
                        Math.min(MOST_MARKS_SHOWN, marks.getChildren().size()),
                        marks.getChildren().size());
        FadeTransition fade = new FadeTransition(Duration.millis(250), label);
        fade.setDelay(Duration.millis(250));
        fade.setToValue(0);
        fade.setOnFinished(event -> marks.getChildren().remove(label));
        fade.play();
    }
}
