package spritestage.ui.sources;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import spritestage.format.grid.CellClip;
import spritestage.format.grid.RpgMaker;
import spritestage.format.grid.Slicing;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.read.SheetBuilder;
import spritestage.pixels.Rect;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;

/** Draws the cuts over the image, and plays the clip of the cell that was last clicked. */
final class GridPreview {
    private static final int MOST_OUTLINED = 20_000;

    private final Services services;
    private final Surface image;
    private final Surface player;
    private final Label caption;
    private final Magnifier magnifier;
    private final Thumbnails thumbnails = new Thumbnails(2048);
    private @Nullable Slicing slicing;
    private CellClip playing = new CellClip("", List.of(), LoopMode.LOOP);
    private Rect clicked = Rect.EMPTY;
    private long step;

    GridPreview(Services services, Surface image, Surface player, Label caption, Consumer<Rect> onClick) {
        this.services = services;
        this.image = image;
        this.player = player;
        this.caption = caption;
        this.magnifier = new Magnifier(image);
        image.setPainter(graphics -> Optional.ofNullable(slicing).ifPresent(cuts -> paintCuts(graphics, cuts)));
        player.setPainter(graphics -> Optional.ofNullable(slicing).ifPresent(cuts -> paintStep(graphics, cuts)));
        image.setOnMouseClicked(event -> {
            if (slicing != null && event.isStillSincePress()) {
                Point at = magnifier.toImage(event.getX(), event.getY());
                clicked = new Rect((int) at.x(), (int) at.y(), 1, 1);
                show(slicing);
                onClick.accept(clicked);
            }
        });
        player.animate(ms -> {
            step = slicing == null ? 0 : ms / slicing.settled().durationMs();
            return step;
        });
    }

    /** The grid that is on show, unless that is islands. */
    Optional<Grid> grid() {
        return Optional.ofNullable(slicing).map(Slicing::grid);
    }

    void show(Slicing cuts) {
        slicing = cuts;
        magnifier.setImage(cuts.image().bounds());
        List<CellClip> clips = cuts.clips().isEmpty()
                ? List.of(new CellClip(SheetBuilder.ALL, cuts.cells(), LoopMode.LOOP))
                : cuts.clips();
        playing = clips.stream()
                .filter(clip -> clip.cells().stream().anyMatch(cell -> cell.contains(clicked)))
                .findFirst()
                .orElse(clips.get(0));
        Grid grid = cuts.grid();
        boolean eight = grid != null
                && RpgMaker.hasEight(grid)
                && cuts.settled().grid().clips() == GridOptions.ClipLayout.RPG_MAKER;
        caption.setText(playing.name()
                + (eight
                        ? "\nClick a character to take it."
                        : clips.size() > 1 ? "\nClick a cell to play its clip." : "")
                + "\nScroll on the image to zoom.");
        image.repaint();
        player.repaint();
    }

    private void paintCuts(GraphicsContext graphics, Slicing cuts) {
        Theme theme = services.theme();
        Rect part = magnifier.visible();
        double zoom = magnifier.zoom();
        Point at = magnifier.corner().plus(new Point(part.x(), part.y()).times(zoom));
        graphics.setFill(theme.cell().interpolate(theme.line(), 0.5));
        graphics.fillRect(at.x(), at.y(), part.width() * zoom, part.height() * zoom);
        if (zoom < 1) {
            thumbnails.draw(graphics, cuts.image(), part, at.x(), at.y(), zoom);
        } else {
            // The thumbnail of a large image is sampled down, so an enlarged part is drawn afresh.
            graphics.setImageSmoothing(false);
            graphics.drawImage(
                    Thumbnails.toImage(cuts.image().crop(part)),
                    at.x(),
                    at.y(),
                    part.width() * zoom,
                    part.height() * zoom);
        }
        graphics.setLineWidth(1);
        outline(graphics, cuts.cells(), theme.accent().deriveColor(0, 1, 1, 0.7));
        outline(graphics, cuts.clips().isEmpty() ? List.of() : playing.cells(), theme.mark());
    }

    private void outline(GraphicsContext graphics, List<Rect> cells, Color colour) {
        Rect part = magnifier.visible();
        Point corner = magnifier.corner();
        double zoom = magnifier.zoom();
        graphics.setStroke(colour);
        cells.stream()
                .filter(cell -> !cell.intersection(part).isEmpty())
                .limit(MOST_OUTLINED)
                .forEach(cell -> {
                    double left = Math.floor(cell.x() * zoom);
                    double top = Math.floor(cell.y() * zoom);
                    graphics.strokeRect(
                            corner.x() + left - 0.5,
                            corner.y() + top - 0.5,
                            Math.floor(cell.right() * zoom) - left,
                            Math.floor(cell.bottom() * zoom) - top);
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
