package spritestage.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.io.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Command;
import spritestage.ui.support.Scrolling;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Theme;

/** Shows every frame, and lets a person select some and drag them to the timeline. Only visible ones are drawn. */
public final class SheetController {
    private final Editing editing;
    private final EditorModel model;
    private final Region view;
    private Rect largest = Rect.EMPTY;
    private List<Source> measured = List.of();
    private int zoomSteps;
    private int anchor;
    private int pressed = -1;
    private Rect band = Rect.EMPTY;
    private @Nullable Point bandStart;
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
        header.getChildren().add(1, sourcesMenu);
        surface.setPainter(this::paint);
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::stretchBand);
        surface.setOnMouseReleased(this::release);
        surface.setOnDragDetected(event -> {
            if (pressed >= 0) {
                surface.startFullDrag();
                surface.setCursor(Cursor.CLOSED_HAND);
            }
        });
        surface.setOnMouseMoved(event -> describe(frameAt(event)));
        surface.setOnMouseExited(event -> describe(-1));
        surface.setOnScroll(this::wheel);
        surface.setOnKeyPressed(this::key);
        scroll.valueProperty().addListener((property, was, now) -> surface.repaint());
        editing.contextMenu(
                surface,
                List.of(
                        List.of(Command.ADD_STEPS, Command.NEW_CLIP),
                        List.of(Command.COPY, Command.PASTE, Command.SELECT_ALL),
                        List.of(Command.PIVOT_AT_FEET, Command.USE_SHEET_PIVOT, Command.COPY_SHAPE_TO_SELECTION)));
        editing.onPreferences(view, surface::repaint);
        model.onChange(this::refresh);
        editing.player().onMove(() -> {
            FrameId showing =
                    editing.player().pose().map(pose -> pose.frame().id()).orElse(null);
            if (!Objects.equals(showing, outlined)) {
                outlined = showing;
                if (showing != null && !editing.player().playing().get() && !surface.isPressed()) {
                    reveal(model.sheet().frames().positionOf(showing));
                }
                surface.repaint();
            }
        });
    }

    public Region view() {
        return view;
    }

    public boolean hasFocus() {
        return surface.isFocused();
    }

    private void refresh() {
        if (!model.document().sources().equals(measured)) {
            measured = model.document().sources();
            largest = model.sheet().frames().stream()
                    .map(frame ->
                            new Rect(0, 0, frame.art().width(), frame.art().height()))
                    .reduce(Rect.EMPTY, Rect::union);
        }
        describe(-1);
        surface.repaint();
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

    private SheetLayout layout() {
        return SheetLayout.of(
                model.sheet().frames().size(),
                model.sheet().columns(),
                largest,
                surface.getWidth(),
                surface.getHeight(),
                zoomSteps);
    }

    private int top() {
        return (int) Math.min(scroll.getValue(), Math.max(0, layout().height() - surface.getHeight()));
    }

    private void paint(GraphicsContext graphics) {
        SheetLayout layout = layout();
        Scrolling.fit(scroll, layout.height(), surface.getHeight());
        Theme theme = editing.services().theme();
        Set<FrameId> chosen = Set.copyOf(model.selection().frames());
        Set<FrameId> inClip =
                model.clip().map(clip -> Set.copyOf(clip.frames())).orElse(Set.of());
        int top = top();
        layout.within(new Rect(0, top, (int) surface.getWidth(), (int) surface.getHeight()))
                .forEach(position -> {
                    Frame frame = model.sheet().frames().get(position);
                    Rect cell = layout.cell(position).moved(0, -top);
                    boolean selected = chosen.contains(frame.id());
                    graphics.setFill(selected ? theme.selection() : theme.cell());
                    graphics.fillRect(cell.x(), cell.y(), cell.width(), cell.height());
                    Pose centred = new Pose(
                            frame,
                            new Point(frame.art().width() / 2.0, frame.art().height() / 2.0),
                            false,
                            Point.ZERO);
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
                    graphics.strokeRect(
                            cell.x() - line / 2, cell.y() - line / 2, cell.width() + line, cell.height() + line);
                });
        graphics.setFill(theme.accent().deriveColor(0, 1, 1, 0.2));
        graphics.fillRect(band.x(), band.y() - top, band.width(), band.height());
    }

    private int frameAt(MouseEvent event) {
        return layout().within(new Rect((int) event.getX(), (int) event.getY() + top(), 1, 1))
                .findFirst()
                .orElse(-1);
    }

    private void press(MouseEvent event) {
        surface.requestFocus();
        int position = frameAt(event);
        List<FrameId> chosen = new ArrayList<>(model.selection().frames());
        FrameId id = position < 0 ? null : model.sheet().frames().get(position).id();
        // A drag that starts on the selection carries it. Any other draws a band around frames.
        pressed = id != null && chosen.contains(id) && !event.isShiftDown() && !event.isShortcutDown() ? position : -1;
        if (id == null) {
            bandStart = event.isPrimaryButtonDown() ? new Point(event.getX(), event.getY() + top()) : null;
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
            Box box = Box.between(bandStart, new Point(event.getX(), event.getY() + top()));
            band = new Rect((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
            choose(layout().within(band)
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
        SheetLayout layout = layout();
        int by = switch (event.getCode()) {
            case LEFT -> -1;
            case RIGHT -> 1;
            case UP -> -layout.columns();
            case DOWN -> layout.columns();
            default -> 0;
        };
        if (by != 0) {
            event.consume();
            int from = model.leadPose()
                    .map(pose -> model.sheet().frames().positionOf(pose.frame().id()))
                    .orElse(0);
            int position = Math.max(0, Math.min(layout.count() - 1, from + by));
            anchor = event.isShiftDown() ? anchor : position;
            chooseRange(position);
        }
    }

    private void reveal(int position) {
        SheetLayout layout = layout();
        Scrolling.fit(scroll, layout.height(), surface.getHeight());
        Scrolling.reveal(
                scroll,
                layout.cell(position).y() - SheetLayout.GAP,
                layout.cell(position).bottom() + SheetLayout.GAP,
                surface.getHeight());
    }

    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoomSteps = Math.max(-6, Math.min(12, zoomSteps + (int) Math.signum(event.getDeltaY())));
            surface.repaint();
        } else {
            Scrolling.by(scroll, -event.getDeltaY());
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
