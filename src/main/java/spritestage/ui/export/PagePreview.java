package spritestage.ui.export;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import spritestage.pixels.Pixels;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;

/** Shows an export's pages side by side, each with its edge. */
final class PagePreview {
    private static final int MOST_SHOWN = 9;
    private static final double GAP = 8;

    private final Surface surface;
    private final Theme theme;
    private final Thumbnails thumbnails = new Thumbnails(2048);
    private List<Pixels> pages = List.of();

    PagePreview(Surface surface, Theme theme) {
        this.surface = surface;
        this.theme = theme;
        surface.setPainter(this::paint);
    }

    void show(List<Pixels> all) {
        pages = all.stream().limit(MOST_SHOWN).toList();
        surface.repaint();
    }

    private void paint(GraphicsContext graphics) {
        int columns = (int) Math.max(1, Math.ceil(Math.sqrt(pages.size())));
        double across = surface.getWidth() / columns;
        double down = surface.getHeight() / Math.max(1, (pages.size() + columns - 1) / columns);
        double zoom = pages.stream()
                .mapToDouble(
                        page -> Thumbnails.zoomToFit(page.width(), page.height(), across - 2 * GAP, down - 2 * GAP))
                .min()
                .orElse(1);
        for (int i = 0; i < pages.size(); i++) {
            Pixels page = pages.get(i);
            int row = i / columns;
            double x = Math.rint(i % columns * across + (across - page.width() * zoom) / 2);
            double y = Math.rint(row * down + (down - page.height() * zoom) / 2);
            graphics.setFill(theme.cell());
            graphics.fillRect(x, y, page.width() * zoom, page.height() * zoom);
            graphics.setStroke(theme.muted());
            graphics.strokeRect(x - 0.5, y - 0.5, page.width() * zoom + 1, page.height() * zoom + 1);
            thumbnails.draw(graphics, page, page.bounds(), x, y, zoom);
        }
    }
}
