package spritestage.ui.sheet;

import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Theme;

/** Draws the frames that are in sight with their numbers, and the name of each source where it starts. */
final class SheetPainter {
    private final Font numberFont = Font.font(10);
    private final Font titleFont = Font.font(11);
    private final Editing editing;
    private final SheetViewport viewport;
    private final SheetGestures gestures;

    SheetPainter(Editing editing, SheetViewport viewport, SheetGestures gestures) {
        this.editing = editing;
        this.viewport = viewport;
        this.gestures = gestures;
    }

    void paint(GraphicsContext graphics) {
        viewport.fitScrollBars();
        EditorModel model = editing.model();
        SheetLayout layout = viewport.layout();
        Rect area = viewport.area();
        Theme theme = editing.services().theme();
        Set<FrameId> chosen = Set.copyOf(model.selection().frames());
        Set<FrameId> inClip =
                model.selected().clip().map(clip -> Set.copyOf(clip.frames())).orElse(Set.of());
        FrameId showing = editing.player().pose().map(pose -> pose.frame().id()).orElse(null);
        graphics.save();
        graphics.translate(-area.x(), -area.y());
        layout.blocksIn(area).forEach(block -> {
            if (layout.blocks().size() > 1) {
                paintTitle(graphics, block, area);
            }
            graphics.setFont(numberFont);
            block.within(area).forEach(position -> {
                Frame frame = model.sheet().frames().get(position);
                Rect cell = block.cellAt(position);
                boolean selected = chosen.contains(frame.id());
                boolean marked = selected || inClip.contains(frame.id());
                graphics.setFill(selected ? theme.selection() : theme.cell());
                paintArt(graphics, frame, cell, block.zoom());
                double line = selected || frame.id().equals(showing) ? 2 : 1;
                graphics.setLineWidth(line);
                graphics.setStroke(marked ? theme.accent() : theme.line());
                graphics.strokeRect(
                        cell.x() - line / 2, cell.y() - line / 2, cell.width() + line, cell.height() + line);
                graphics.setFill(marked ? theme.accent() : theme.muted());
                graphics.fillText(Integer.toString(position), cell.x(), cell.bottom() + SheetLayout.NUMBER_HEIGHT);
            });
        });
        Rect band = gestures.band();
        graphics.setFill(theme.accent().deriveColor(0, 1, 1, 0.2));
        graphics.fillRect(band.x(), band.y(), band.width(), band.height());
        graphics.restore();
    }

    private void paintArt(GraphicsContext graphics, Frame frame, Rect cell, double zoom) {
        graphics.fillRect(cell.x(), cell.y(), cell.width(), cell.height());
        Pose centred =
                new Pose(frame, new Point(frame.art().width() / 2.0, frame.art().height() / 2.0), false, Point.ZERO);
        editing.thumbnails()
                .draw(graphics, centred, cell.x() + cell.width() / 2.0, cell.y() + cell.height() / 2.0, zoom);
    }

    /** A title stays at the left edge while the cells scroll sideways. */
    private void paintTitle(GraphicsContext graphics, SheetLayout.Block block, Rect area) {
        Theme theme = editing.services().theme();
        if (block.first() > 0) {
            graphics.setFill(theme.line());
            graphics.fillRect(area.x(), block.cell().y() - SheetLayout.TITLE_HEIGHT, area.width(), 1);
        }
        graphics.setFont(titleFont);
        graphics.setFill(theme.text());
        graphics.fillText(
                Text.oneLine(block.title()),
                area.x() + SheetLayout.EDGE,
                block.cell().y() - 6);
    }
}
