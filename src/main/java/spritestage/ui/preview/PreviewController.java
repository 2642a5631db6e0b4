package spritestage.ui.preview;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.scene.stage.FlatSurroundings;
import spritestage.scene.stage.View;
import spritestage.ui.canvas.CanvasNotices;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.Modes;
import spritestage.ui.model.Player;
import spritestage.ui.services.Preferences;

/** The preview panel: the canvas, its tools, and the marks as they fire. */
public final class PreviewController {

    private final Region view;
    private final GlCanvas canvas;
    private final Viewpoint viewpoint;
    private final PreviewScenes scenes;
    private final ShapeLabels labels;
    private final Editing editing;

    @FXML
    private StackPane stage;

    @FXML
    private Label zoom;

    @FXML
    private MenuButton backdrops;

    public PreviewController(Editing editing) {

        this.view = editing.load("preview", this);
        this.scenes = new PreviewScenes(editing);
        this.viewpoint = new Viewpoint(
                editing,
                this::bounds,
                () -> scenes.surroundings().map(FlatSurroundings::extent).orElse(Rect.EMPTY));
        this.canvas = new GlCanvas(editing.services().gl(), () -> Optional.of(scene()));
        canvas.setId("canvas");
        canvas.setAccessibleText("Preview. The arrow keys nudge the pivot, or the selected box or point.");
        CanvasNotices notices = new CanvasNotices(editing.services(), stage, canvas);
        this.editing = editing;
        this.labels = new ShapeLabels(stage);
        PreviewGestures.attach(editing, canvas, viewpoint, scenes);
        canvas.setOnKeyPressed(new PreviewKeys(editing.model(), viewpoint)::press);
        Preferences preferences = editing.services().preferences();
        backdrops.setGraphic(Command.NEXT_BACKDROP.icon());
        Arrays.stream(Backdrop.values())
                .forEach(backdrop ->
                        backdrops.getItems().add(Views.item(backdrop.title(), () -> backdrop.choose(preferences))));
        editing.contextMenu(
                canvas,
                List.of(
                        List.of(Command.PIVOT_AT_FEET, Command.LINE_UP),
                        List.of(
                                Command.FIT_BOX,
                                Command.FILL_IN_POINT,
                                Command.COPY_SHAPE_TO_CLIP,
                                Command.DELETE_SHAPE),
                        List.of(Command.COPY, Command.SAVE_PICTURE, Command.ZOOM_TO_FIT)));
        addActions(editing.actions(), editing.model().modes(), editing.player(), preferences);
        editing.onPreferences(view, canvas::redraw);
        editing.player().onMove(canvas::redraw);
        editing.player().onMark(notices::showMark);
        editing.flash().onChange(canvas::redraw);
        editing.cast().onRead(canvas::redraw);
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
                            modes.view.set(View.FLAT);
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
    }

    /** One step in or out, or with 0 to fit. */
    public void zoom(int direction) {
        if (direction == 0) {
            viewpoint.fit();
        } else {
            viewpoint.zoom(direction, bounds().width() / 2.0, bounds().height() / 2.0);
        }
        canvas.redraw();
    }

    private Rect bounds() {
        return canvas.deviceBounds();
    }

    private FlatScene scene() {
        Camera camera = viewpoint.camera();
        zoom.setText(camera.zoom() + "×");
        labels.show(
                editing.player()
                        .pose()
                        .filter(pose -> editing.model().modes().overlays.get()
                                && scenes.tiles(bounds()).isEmpty()),
                camera,
                canvas.density());
        return scenes.scene(bounds(), canvas.density(), camera);
    }
}
