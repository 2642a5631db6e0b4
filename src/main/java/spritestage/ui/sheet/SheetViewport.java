package spritestage.ui.sheet;

import java.util.List;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.ui.control.Scrolling;
import spritestage.ui.model.Editing;
import spritestage.ui.paint.Surface;

/** The part of the sheet that the panel shows: how far it is zoomed, and how far scrolled. */
final class SheetViewport {
    private final Surface surface;
    private final ScrollBar down;
    private final ScrollBar across;
    private final SheetSections sections;
    private int zoomSteps;
    private @Nullable SheetLayout layout;
    private List<SheetSections.Section> laidOut = List.of();

    SheetViewport(Editing editing, Surface surface, ScrollBar down, ScrollBar across) {
        this.surface = surface;
        this.down = down;
        this.across = across;
        this.sections = new SheetSections(editing, this::layOutAgain);
        surface.layoutBoundsProperty().addListener((property, was, now) -> layOutAgain());
        surface.setOnScroll(this::wheel);
        down.valueProperty().addListener((property, was, now) -> surface.repaint());
        across.valueProperty().addListener((property, was, now) -> surface.repaint());
    }

    /** The area of the layout that is in sight. */
    Rect area() {
        int left = (int) Math.min(across.getValue(), Math.max(0, layout().width() - surface.getWidth()));
        int top = (int) Math.min(down.getValue(), Math.max(0, layout().height() - surface.getHeight()));
        return new Rect(left, top, (int) surface.getWidth(), (int) surface.getHeight());
    }

    /** Where the mouse is in the layout. */
    Point placeOf(MouseEvent event) {
        return new Point(event.getX() + area().x(), event.getY() + area().y());
    }

    /** The position of the frame under the mouse, or -1. */
    int frameAt(MouseEvent event) {
        Point at = placeOf(event);
        return layout().within(new Rect((int) at.x(), (int) at.y(), 1, 1))
                .findFirst()
                .orElse(-1);
    }

    void fitScrollBars() {
        Scrolling.fit(down, layout().height(), surface.getHeight());
        Scrolling.fit(across, layout().width(), surface.getWidth());
    }

    void reveal(int position) {
        if (surface.getHeight() == 0) {
            return;
        }
        Rect cell = SheetLayout.numbered(layout().cell(position)).grown(SheetLayout.EDGE);
        fitScrollBars();
        Scrolling.reveal(down, cell.y() - SheetLayout.TITLE_HEIGHT, cell.bottom(), surface.getHeight());
        Scrolling.reveal(across, cell.x(), cell.right(), surface.getWidth());
    }

    /** It is kept until the art, the panel's size or the zoom changes. */
    SheetLayout layout() {
        List<SheetSections.Section> now = sections.all();
        if (layout == null || !now.equals(laidOut)) {
            layout = SheetLayout.of(now, surface.getWidth(), surface.getHeight(), zoomSteps);
            laidOut = now;
        }
        return layout;
    }

    private void layOutAgain() {
        layout = null;
        surface.repaint();
    }

    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoomSteps = Math.max(-6, Math.min(12, zoomSteps + (int) Math.signum(event.getDeltaY())));
            layOutAgain();
        } else {
            Scrolling.by(across, -event.getDeltaX());
            Scrolling.by(event.isShiftDown() ? across : down, -event.getDeltaY());
        }
    }
}
