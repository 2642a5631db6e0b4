package spritestage.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;

/** What the mouse and the arrow keys do on the sheet: select frames, and carry them to the timeline. */
final class SheetGestures {
    private final Editing editing;
    private final EditorModel model;
    private final Surface surface;
    private final SheetViewport viewport;
    private int anchor;
    private int pressed = -1;
    private Rect band = Rect.EMPTY;
    private @Nullable Point bandStart;

    SheetGestures(Editing editing, Surface surface, SheetViewport viewport) {
        this.editing = editing;
        this.model = editing.model();
        this.surface = surface;
        this.viewport = viewport;
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::stretchBand);
        surface.setOnMouseReleased(this::release);
        surface.setOnDragDetected(event -> {
            if (pressed >= 0) {
                surface.startFullDrag();
                surface.setCursor(Cursor.CLOSED_HAND);
            }
        });
        surface.setOnKeyPressed(this::key);
    }

    /** The area of the layout that a drag is drawing around frames. */
    Rect band() {
        return band;
    }

    private void press(MouseEvent event) {
        surface.requestFocus();
        int position = viewport.frameAt(event);
        List<FrameId> chosen = new ArrayList<>(model.selection().frames());
        FrameId id = position < 0 ? null : model.sheet().frames().get(position).id();
        // A drag that starts on the selection carries it. Any other draws a band around frames.
        pressed = id != null && chosen.contains(id) && !event.isShiftDown() && !event.isShortcutDown() ? position : -1;
        if (id == null) {
            bandStart = event.isPrimaryButtonDown() ? viewport.placeOf(event) : null;
            choose(List.of());
        } else if (event.isShiftDown()) {
            chooseRange(position);
        } else if (event.isShortcutDown()) {
            if (!chosen.remove(id)) {
                chosen.add(id);
            }
            choose(chosen);
        } else if (pressed < 0) {
            pressed = position;
            anchor = position;
            choose(List.of(id));
        }
    }

    private void stretchBand(MouseEvent event) {
        if (bandStart != null) {
            Box box = Box.between(bandStart, viewport.placeOf(event));
            band = new Rect((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
            choose(viewport.layout()
                    .within(band)
                    .mapToObj(position -> model.sheet().frames().get(position).id())
                    .toList());
        }
    }

    private void release(MouseEvent event) {
        if (pressed >= 0
                && pressed < model.sheet().frames().size()
                && event.isStillSincePress()
                && event.getButton() == MouseButton.PRIMARY) {
            anchor = pressed;
            choose(List.of(model.sheet().frames().get(pressed).id()));
            if (event.getClickCount() == 2) {
                editing.services().commands().run(Command.ADD_STEPS);
            }
        }
        pressed = -1;
        bandStart = null;
        band = Rect.EMPTY;
        surface.setCursor(Cursor.DEFAULT);
        surface.repaint();
    }

    private void key(KeyEvent event) {
        if (event.getCode().isArrowKey()) {
            event.consume();
            int from = model.selected()
                    .leadPose()
                    .map(pose -> model.sheet().frames().positionOf(pose.frame().id()))
                    .orElse(0);
            int position = switch (event.getCode()) {
                case LEFT, KP_LEFT -> Math.max(0, from - 1);
                case RIGHT, KP_RIGHT -> Math.min(model.sheet().frames().size() - 1, from + 1);
                case UP, KP_UP -> viewport.layout().inNextRow(from, false);
                default -> viewport.layout().inNextRow(from, true);
            };
            anchor = event.isShiftDown() ? anchor : position;
            chooseRange(position);
        }
    }

    private void chooseRange(int to) {
        int from = Math.min(anchor, model.sheet().frames().size() - 1);
        choose(IntStream.rangeClosed(0, Math.abs(to - from))
                .mapToObj(i -> model.sheet()
                        .frames()
                        .get(from + i * Integer.signum(to - from))
                        .id())
                .toList());
    }

    private void choose(List<FrameId> frames) {
        model.select(selection -> selection.withFrames(frames));
    }
}
