package spritestage.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;

/** The sheet panel, which shows every frame. Only those in sight are drawn. */
public final class SheetController {
    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private final SheetViewport viewport;
    private final SheetGestures gestures;
    private @Nullable FrameId outlined;

    @FXML
    private Surface surface;

    @FXML
    private ScrollBar scroll;

    @FXML
    private Label summary;

    @FXML
    private HBox header;

    public SheetController(Editing editing, Node sourcesMenu) {
        this.editing = editing;
        this.model = editing.model();
        this.view = editing.load("sheet", this);
        this.viewport = new SheetViewport(model, surface, scroll);
        this.gestures = new SheetGestures(editing, surface, viewport);
        header.getChildren().add(1, sourcesMenu);
        surface.setPainter(this::paint);
        surface.setOnMouseMoved(event -> describe(viewport.frameAt(event)));
        surface.setOnMouseExited(event -> describe(-1));
        editing.contextMenu(
                surface,
                List.of(
                        List.of(Command.ADD_STEPS, Command.NEW_CLIP),
                        List.of(Command.COPY, Command.PASTE, Command.SELECT_ALL),
                        List.of(Command.PIVOT_AT_FEET, Command.USE_SHEET_PIVOT, Command.COPY_SHAPE_TO_SELECTION)));
        editing.onPreferences(view, surface::repaint);
        model.onAnyChange(() -> {
            describe(-1);
            surface.repaint();
        });
        editing.player().onMove(this::followPlayhead);
    }

    public Region view() {
        return view;
    }

    public boolean hasFocus() {
        return surface.isFocused();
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
                        ? frame.name() + " · "
                                + Text.size(frame.art().width(), frame.art().height())
                        : (chosen > 0 ? chosen + " of " : "") + Text.count(frames.size(), "frame"));
    }

    private void paint(GraphicsContext graphics) {
        viewport.fitScrollBar();
        SheetLayout layout = viewport.layout();
        Theme theme = editing.services().theme();
        Set<FrameId> chosen = Set.copyOf(model.selection().frames());
        Set<FrameId> inClip =
                model.selected().clip().map(clip -> Set.copyOf(clip.frames())).orElse(Set.of());
        int top = viewport.area().y();
        layout.within(viewport.area()).forEach(position -> {
            Frame frame = model.sheet().frames().get(position);
            Rect cell = layout.cell(position).moved(0, -top);
            boolean selected = chosen.contains(frame.id());
            graphics.setFill(selected ? theme.selection() : theme.cell());
            graphics.fillRect(cell.x(), cell.y(), cell.width(), cell.height());
            Pose centred = new Pose(
                    frame, new Point(frame.art().width() / 2.0, frame.art().height() / 2.0), false, Point.ZERO);
            editing.thumbnails()
                    .draw(
                            graphics,
                            centred,
                            cell.x() + cell.width() / 2.0,
                            cell.y() + cell.height() / 2.0,
                            layout.zoom());
            double line = selected || frame.id().equals(outlined) ? 2 : 1;
            graphics.setLineWidth(line);
            graphics.setStroke(selected || inClip.contains(frame.id()) ? theme.accent() : theme.line());
            graphics.strokeRect(cell.x() - line / 2, cell.y() - line / 2, cell.width() + line, cell.height() + line);
        });
        Rect band = gestures.band();
        graphics.setFill(theme.accent().deriveColor(0, 1, 1, 0.2));
        graphics.fillRect(band.x(), band.y() - top, band.width(), band.height());
    }
}
