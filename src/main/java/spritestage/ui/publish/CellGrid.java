package spritestage.ui.publish;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Font;
import spritestage.avatar.Avatar;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.Geometry;
import spritestage.avatar.Lexicon;
import spritestage.document.edit.AvatarEdit;
import spritestage.pixels.Rect;
import spritestage.sheet.FrameId;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;

/** The avatar's cells. In the standard layout one is selected, and takes a frame, a mirror or a nudge. */
final class CellGrid {
    private static final double LABELS = 40;
    private static final double GAP = 2;
    private static final Geometry STANDARD = Geometry.STANDARD;

    private final Surface surface;
    private final AvatarDraft draft;
    private final Theme theme;
    private final Thumbnails thumbnails = new Thumbnails(Lexicon.MAX_IMAGE_SIDE);
    private final ObjectProperty<AvatarSettings.Slot> selected =
            new SimpleObjectProperty<>(new AvatarSettings.Slot(1, 0));

    /** {@code dragged} gives the frame that a drag from the strip carries. */
    CellGrid(Surface surface, AvatarDraft draft, Theme theme, Supplier<Optional<FrameId>> dragged) {
        this.surface = surface;
        this.draft = draft;
        this.theme = theme;
        surface.setPainter(this::paint);
        selected.addListener((property, was, now) -> surface.repaint());
        draft.onChange(surface::repaint);
        surface.setFocusTraversable(true);
        surface.setOnMousePressed(event -> {
            surface.requestFocus();
            slotAt(event).ifPresent(selected::set);
        });
        surface.setOnMouseDragOver(event -> slotAt(event).ifPresent(selected::set));
        surface.setOnMouseDragReleased(event -> slotAt(event).ifPresent(slot -> {
            selected.set(slot);
            dragged.get().ifPresent(this::put);
            surface.requestFocus();
        }));
        surface.setOnKeyPressed(this::press);
    }

    ReadOnlyObjectProperty<AvatarSettings.Slot> selected() {
        return selected;
    }

    boolean isEditable() {
        return draft.settings().layout() == AvatarSettings.Layout.STANDARD;
    }

    void put(FrameId frame) {
        change(cell -> AvatarSettings.Cell.showing(frame));
    }

    void change(UnaryOperator<AvatarSettings.Cell> change) {
        if (isEditable()) {
            draft.apply(AvatarEdit.SetAvatarCell.of(
                    selected.get(), change.apply(draft.settings().cell(selected.get())), draft.sheet()));
        }
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        int dx = key == KeyCode.RIGHT ? 1 : key == KeyCode.LEFT ? -1 : 0;
        int dy = key == KeyCode.DOWN ? 1 : key == KeyCode.UP ? -1 : 0;
        if (key.isArrowKey() && event.isShiftDown()) {
            change(cell -> cell.nudged(dx, dy));
        } else if (key.isArrowKey()) {
            selected.set(new AvatarSettings.Slot(
                    Math.floorMod(selected.get().column() + dx, STANDARD.columns()),
                    Math.floorMod(selected.get().row() + dy, STANDARD.rows())));
        } else if (key == KeyCode.H) {
            change(AvatarSettings.Cell::mirrored);
        } else if (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE) {
            change(cell -> AvatarSettings.Cell.AUTOMATIC);
        } else {
            return;
        }
        event.consume();
    }

    private Optional<AvatarSettings.Slot> slotAt(MouseEvent event) {
        return IntStream.range(0, isEditable() ? STANDARD.frames() : 0)
                .mapToObj(i -> new AvatarSettings.Slot(i % STANDARD.columns(), i / STANDARD.columns()))
                .filter(slot -> place(STANDARD, slot.column(), slot.row()).contains(event.getX(), event.getY()))
                .findFirst();
    }

    private double zoom(Geometry geometry) {
        return Thumbnails.zoomToFit(
                geometry.width(),
                geometry.height(),
                surface.getWidth() - LABELS - GAP * geometry.columns(),
                surface.getHeight() - GAP * geometry.rows());
    }

    private Rectangle2D place(Geometry geometry, int column, int row) {
        double width = geometry.frameWidth() * zoom(geometry);
        double height = geometry.frameHeight() * zoom(geometry);
        return new Rectangle2D(
                Math.rint(LABELS + column * (width + GAP)), Math.rint(1 + row * (height + GAP)), width, height);
    }

    private void paint(GraphicsContext graphics) {
        Optional<Avatar> avatar = draft.composed().map(ComposedAvatar::avatar);
        Geometry geometry = avatar.map(Avatar::geometry).orElse(STANDARD);
        graphics.setFont(Font.font(11.5));
        graphics.setTextBaseline(VPos.CENTER);
        for (int row = 0; row < geometry.rows(); row++) {
            graphics.setFill(theme.muted());
            Rectangle2D first = place(geometry, 0, row);
            graphics.fillText(
                    row < Geometry.ROWS.size() ? Geometry.ROWS.get(row).toString() : "",
                    0,
                    first.getMinY() + first.getHeight() / 2);
            for (int column = 0; column < geometry.columns(); column++) {
                Rectangle2D area = place(geometry, column, row);
                Rect cell = geometry.cell(column, row);
                graphics.setFill(theme.cell());
                graphics.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
                avatar.ifPresent(shown ->
                        thumbnails.draw(graphics, shown.image(), cell, area.getMinX(), area.getMinY(), zoom(geometry)));
            }
        }
        if (isEditable() && geometry.equals(STANDARD)) {
            paintChoices(graphics);
        }
    }

    /** A dot marks each cell that was changed by hand. */
    private void paintChoices(GraphicsContext graphics) {
        graphics.setFill(theme.mark());
        draft.settings().cells().keySet().stream()
                .map(slot -> place(STANDARD, slot.column(), slot.row()))
                .forEach(area -> graphics.fillOval(area.getMaxX() - 11, area.getMinY() + 4, 7, 7));
        Rectangle2D area =
                place(STANDARD, selected.get().column(), selected.get().row());
        graphics.setStroke(theme.accent());
        graphics.setLineWidth(2);
        graphics.strokeRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }
}
