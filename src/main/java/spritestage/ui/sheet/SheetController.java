package spritestage.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.FrameEdit;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Step;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;

/** The sheet panel, which shows every frame. Only those in sight are drawn. */
public final class SheetController {
    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private final SheetViewport viewport;
    private final SheetGestures gestures;
    private @Nullable FrameId outlined;
    private List<Step> clipSteps = List.of();

    @FXML
    private Surface surface;

    @FXML
    private ScrollBar scroll;

    @FXML
    private ScrollBar sideways;

    @FXML
    private Label summary;

    @FXML
    private HBox header;

    public SheetController(Editing editing, Node sourcesMenu) {
        this.editing = editing;
        this.model = editing.model();
        this.view = editing.load("sheet", this);
        this.viewport = new SheetViewport(editing, surface, scroll, sideways);
        this.gestures = new SheetGestures(editing, surface, viewport);
        header.getChildren().add(1, sourcesMenu);
        surface.setPainter(new SheetPainter(editing, viewport, gestures)::paint);
        surface.setOnMouseMoved(event -> describe(viewport.frameAt(event)));
        surface.setOnMouseExited(event -> describe(-1));
        editing.contextMenu(
                surface,
                List.of(
                        List.of(Command.ADD_STEPS, Command.NEW_CLIP),
                        List.of(Command.RENAME_FRAME, Command.EDIT_IN),
                        List.of(Command.COPY, Command.PASTE, Command.SELECT_ALL),
                        List.of(Command.PIVOT_AT_FEET, Command.USE_SHEET_PIVOT, Command.COPY_SHAPE_TO_SELECTION)));
        editing.actions()
                .on(Command.RENAME_FRAME, this::rename)
                .when(() -> model.selected().leadPose().isPresent());
        editing.onPreferences(view, surface::repaint);
        model.onChange(this::follow);
        editing.player().onMove(this::followPlayhead);
    }

    public Region view() {
        return view;
    }

    public boolean hasFocus() {
        return surface.isFocused();
    }

    /** An edit of times, marks or places changes nothing that the panel draws. */
    private void follow(EditorChange change) {
        describe(-1);
        List<Step> was = clipSteps;
        List<Step> now = model.selected().clip().map(Clip::steps).orElse(List.of());
        clipSteps = now;
        if (change.has(EditorChange.Aspect.ART, EditorChange.Aspect.SELECTED_STEPS)
                || (!was.equals(now) && !showSameFrames(was, now))) {
            surface.repaint();
        }
    }

    private static boolean showSameFrames(List<Step> was, List<Step> now) {
        return was.size() == now.size()
                && IntStream.range(0, now.size())
                        .allMatch(i -> was.get(i).frame().equals(now.get(i).frame()));
    }

    private void followPlayhead() {
        FrameId showing = editing.player().pose().map(pose -> pose.frame().id()).orElse(null);
        if (!Objects.equals(showing, outlined)) {
            outlined = showing;
            if (showing != null && !editing.player().playing().get() && !surface.isPressed()) {
                viewport.reveal(model.sheet().frames().positionOf(showing));
            }
            surface.repaint();
        }
    }

    private void describe(int position) {
        Frames frames = model.sheet().frames();
        int chosen = model.selection().frames().size();
        Frame frame = position < 0 ? null : frames.get(position);
        summary.setText(
                frame != null
                        ? "Frame " + position + " · " + frame.name() + " · "
                                + Text.size(frame.art().width(), frame.art().height())
                        : (chosen > 0 ? chosen + " of " : "") + Text.count(frames.size(), "frame"));
    }

    private void rename() {
        Frame frame = model.selected().leadPose().orElseThrow().frame();
        editing.services()
                .modals()
                .prompt(
                        "Rename frame " + model.sheet().frames().positionOf(frame.id()),
                        "The name is used in this project and its exports. Your art is not changed.",
                        frame.name(),
                        List.of(),
                        name -> {
                            if (!model.sheet().frames().has(frame.id())) {
                                throw new UserException("The art has changed, and no longer has this frame.");
                            }
                            model.apply(new FrameEdit.RenameFrame(frame.id(), name));
                            editing.services().status().accept("The frame is now " + Text.quote(name.strip()) + ".");
                        });
    }
}
