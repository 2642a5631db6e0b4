package spritestage.ui.sheet;

import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.ui.control.Scrolling;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;

/** The part of the sheet that the panel shows: how far it is zoomed, and how far scrolled. */
final class SheetViewport {
    private final EditorModel model;
    private final Surface surface;
    private final ScrollBar scroll;
    private Rect largest = Rect.EMPTY;

    private int zoomSteps;

    SheetViewport(EditorModel model, Surface surface, ScrollBar scroll) {
        this.model = model;
        this.surface = surface;
        this.scroll = scroll;
        model.on(this::measure, EditorChange.Aspect.ART);
        surface.setOnScroll(this::wheel);
        scroll.valueProperty().addListener((property, was, now) -> surface.repaint());
    }

    /** The area of the layout that is in sight. */
    Rect area() {
        int top = (int) Math.min(scroll.getValue(), Math.max(0, layout().height() - surface.getHeight()));
        return new Rect(0, top, (int) surface.getWidth(), (int) surface.getHeight());
    }

    /** Where the mouse is in the layout. */
    Point placeOf(MouseEvent event) {
        return new Point(event.getX(), event.getY() + area().y());
    }

    /** The position of the frame under the mouse, or -1. */
    int frameAt(MouseEvent event) {
        Point at = placeOf(event);
        return layout().within(new Rect((int) at.x(), (int) at.y(), 1, 1))
                .findFirst()
                .orElse(-1);
    }

    void fitScrollBar() {
        Scrolling.fit(scroll, layout().height(), surface.getHeight());
    }

    void reveal(int position) {
        Rect cell = layout().cell(position).grown(SheetLayout.GAP);
        fitScrollBar();
        Scrolling.reveal(scroll, cell.y(), cell.bottom(), surface.getHeight());
    }

    private void measure() {

        largest = model.sheet().frames().stream()
                .map(frame -> frame.art().bounds())
                .reduce(Rect.EMPTY, Rect::union);
    }

    SheetLayout layout() {
        return SheetLayout.of(
                model.sheet().frames().size(),
                model.sheet().columns(),
                largest,
                surface.getWidth(),
                surface.getHeight(),
                zoomSteps);
    }

    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoomSteps = Math.max(-6, Math.min(12, zoomSteps + (int) Math.signum(event.getDeltaY())));
            surface.repaint();
        } else {
            Scrolling.by(scroll, -event.getDeltaY());
        }
    }
}
