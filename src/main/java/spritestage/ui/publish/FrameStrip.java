package spritestage.ui.publish;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.ui.paint.Thumbnails;

/** The frames that can be put in a cell: all of them, or one clip's. */
final class FrameStrip {
    private static final int SIDE = 50;

    private final ListView<Frame> list;
    private final ComboBox<String> filter;
    private final Supplier<Sheet> sheets;
    private Sheet sheet = Sheet.EMPTY;

    /** {@code chosen} gets a frame that is double-clicked, or on which Enter is pressed. */
    FrameStrip(ListView<Frame> list, ComboBox<String> filter, Supplier<Sheet> sheets, Consumer<FrameId> chosen) {
        this.list = list;
        this.filter = filter;
        this.sheets = sheets;
        Thumbnails thumbnails = new Thumbnails(256);
        list.setCellFactory(unused -> new Thumbnail(thumbnails, chosen));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                selected(list).ifPresent(chosen);
            }
        });
        filter.getSelectionModel().selectedIndexProperty().addListener((property, was, now) -> listFrames());
    }

    /** Follows the sheet, whose art may change while the dialog is open. */
    void refresh() {
        if (!sheets.get().equals(sheet)) {
            sheet = sheets.get();
            String chosen = filter.getValue();
            filter.getItems()
                    .setAll(Stream.concat(
                                    Stream.of("All frames"),
                                    sheet.clips().stream().map(Clip::name))
                            .toList());
            filter.getSelectionModel().select(Math.max(0, filter.getItems().indexOf(chosen)));
            listFrames();
        }
    }

    private void listFrames() {
        int clip = filter.getSelectionModel().getSelectedIndex() - 1;
        list.getItems()
                .setAll(
                        clip < 0 || clip >= sheet.clips().size()
                                ? sheet.frames()
                                : sheet.clips().get(clip).frames().stream()
                                        .map(sheet::frame)
                                        .toList());
    }

    static Optional<FrameId> selected(ListView<Frame> list) {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Frame::id);
    }

    private static final class Thumbnail extends ListCell<Frame> {
        private final Canvas canvas = new Canvas(SIDE, SIDE);
        private final Thumbnails thumbnails;

        Thumbnail(Thumbnails thumbnails, Consumer<FrameId> chosen) {
            this.thumbnails = thumbnails;
            setOnDragDetected(event -> {
                if (!isEmpty()) {
                    startFullDrag();
                    setCursor(Cursor.CLOSED_HAND);
                }
            });
            setOnMouseReleased(event -> setCursor(Cursor.DEFAULT));
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !isEmpty()) {
                    chosen.accept(getItem().id());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Frame frame, boolean empty) {
            super.updateItem(frame, empty);
            setGraphic(frame == null ? null : canvas);
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, SIDE, SIDE);
            if (frame != null) {
                Pixels art = frame.art().pixels();
                double zoom = Math.min(2, Thumbnails.zoomToFit(art.width(), art.height(), SIDE, SIDE));
                thumbnails.draw(
                        graphics,
                        art,
                        art.bounds(),
                        (SIDE - art.width() * zoom) / 2,
                        (SIDE - art.height() * zoom) / 2,
                        zoom);
                setAccessibleText(frame.name());
            }
        }
    }
}
