package spritestage.ui.sources;

import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import spritestage.format.SheetBuilder;
import spritestage.format.grid.CellClip;
import spritestage.format.grid.Slicing;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Theme;
import spritestage.ui.support.Thumbnails;

/** Draws the cuts over the image, and plays the clip of the cell that was last clicked. */
final class GridPreview {
    private static final int MOST_OUTLINED = 20_000;

    private final Services services;
    private final Surface image;
    private final Surface player;
    private final Label caption;
    private final Thumbnails thumbnails = new Thumbnails(2048);
    private @Nullable Slicing slicing;
    private CellClip playing = new CellClip("", List.of(), LoopMode.LOOP);
    private Rect clicked = Rect.EMPTY;
    private long step;

    GridPreview(Services services, Surface image, Surface player, Label caption) {
        this.services = services;
        this.image = image;
        this.player = player;
        this.caption = caption;
        image.setPainter(graphics -> Optional.ofNullable(slicing).ifPresent(cuts -> paintCuts(graphics, cuts)));
        player.setPainter(graphics -> Optional.ofNullable(slicing).ifPresent(cuts -> paintStep(graphics, cuts)));
        image.setOnMousePressed(event -> Optional.ofNullable(slicing).ifPresent(cuts -> {
            Fit view = fit(cuts.image());
            clicked = new Rect(
                    (int) ((event.getX() - view.x()) / view.zoom()),
                    (int) ((event.getY() - view.y()) / view.zoom()),
                    1,
                    1);
            show(cuts);
        }));
        player.animate(ms -> {
            step = slicing == null ? 0 : ms / slicing.settled().durationMs();
            return step;
        });
    }

    private record Fit(double zoom, double x, double y) {}

    void show(Slicing cuts) {
        slicing = cuts;
        List<CellClip> clips = cuts.clips().isEmpty()
                ? List.of(new CellClip(SheetBuilder.ALL, cuts.cells(), LoopMode.LOOP))
                : cuts.clips();
        playing = clips.stream()
                .filter(clip -> clip.cells().stream().anyMatch(cell -> cell.contains(clicked)))
                .findFirst()
                .orElse(clips.get(0));
        caption.setText(playing.name() + (clips.size() > 1 ? "\nClick a cell to play its clip." : ""));
        image.repaint();
        player.repaint();
    }

    private Fit fit(Pixels pixels) {
        double zoom =
                Thumbnails.zoomToFit(pixels.width(), pixels.height(), image.getWidth() - 2, image.getHeight() - 2);
        return new Fit(
                zoom,
                Math.floor((image.getWidth() - pixels.width() * zoom) / 2),
                Math.floor((image.getHeight() - pixels.height() * zoom) / 2));
    }

    private void paintCuts(GraphicsContext graphics, Slicing cuts) {
        Theme theme = services.theme();
        Pixels pixels = cuts.image();
        Fit fit = fit(pixels);
        graphics.setFill(theme.cell().interpolate(theme.line(), 0.5));
        graphics.fillRect(fit.x, fit.y, pixels.width() * fit.zoom, pixels.height() * fit.zoom);
        thumbnails.draw(graphics, pixels, pixels.bounds(), fit.x, fit.y, fit.zoom);
        graphics.setLineWidth(1);
        outline(graphics, cuts.cells(), fit, theme.accent().deriveColor(0, 1, 1, 0.7));
        outline(graphics, cuts.clips().isEmpty() ? List.of() : playing.cells(), fit, theme.mark());
    }

    private static void outline(GraphicsContext graphics, List<Rect> cells, Fit fit, Color colour) {
        graphics.setStroke(colour);
        cells.stream().limit(MOST_OUTLINED).forEach(cell -> {
            double left = Math.floor(cell.x() * fit.zoom);
            double top = Math.floor(cell.y() * fit.zoom);
            graphics.strokeRect(
                    fit.x + left - 0.5,
                    fit.y + top - 0.5,
                    Math.floor(cell.right() * fit.zoom) - left,
                    Math.floor(cell.bottom() * fit.zoom) - top);
        });
    }

    private void paintStep(GraphicsContext graphics, Slicing cuts) {
        List<Rect> cells = playing.cells();
        int index = playing.loop() == LoopMode.PINGPONG
                ? Playback.thereAndBack(step, cells.size())
                : (int) (step % cells.size());
        Rect cell = cells.get(index);
        Rect largest = cells.stream()
                .limit(MOST_OUTLINED)
                .map(one -> one.moved(-one.x(), -one.y()))
                .reduce(Rect.EMPTY, Rect::union);
        double zoom = Thumbnails.zoomToFit(largest.width(), largest.height(), player.getWidth(), player.getHeight());
        thumbnails.draw(
                graphics,
                cuts.image(),
                cell,
                (player.getWidth() - cell.width() * zoom) / 2,
                (player.getHeight() + largest.height() * zoom) / 2 - cell.height() * zoom,
                zoom);
    }
}
