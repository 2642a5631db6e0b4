package spritestage.ui.workshop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import spritestage.character.Animation;
import spritestage.character.BoxModel;
import spritestage.character.Facing;
import spritestage.character.Figure;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;

/** Shows the character large, from one side. One frame is quick to draw, so each change shows on the next pulse. */
final class FigureView {
    private static final int REST_MS = 400;

    private final Surface surface;
    private final DesignModel model;
    private final PartHandles handles;
    private final Map<Integer, Figure> figures = new HashMap<>();
    private List<?> drawnFor = List.of();
    private @Nullable Facing facing;
    private long now;

    FigureView(Surface surface, DesignModel model, Services services, Consumer<String> complaints) {
        this.surface = surface;
        this.model = model;
        this.handles = new PartHandles(surface, this, model, services, complaints);
        model.onChange(surface::repaint);
        surface.setPainter(this::paint);
        surface.animate(ms -> {
            now = ms;
            return List.of(
                    frame(),
                    model.subject()
                            .dressing()
                            .apply(model.design().boxModel(), ms)
                            .options());
        });
    }

    /** An animation that plays once is repeated after a rest. */
    int frame() {
        Animation animation = model.animation();
        if (!model.isPlaying()) {
            return model.frame();
        }
        int last = animation.frames() - 1;
        long time = now
                % (animation.loop() == LoopMode.ONCE
                        ? animation.ms() + REST_MS
                        : animation.loop() == LoopMode.LOOP ? animation.ms() : 2L * animation.ms());
        int reached = (int) (time * animation.frames() / animation.ms());
        return animation.loop() == LoopMode.PINGPONG && reached > last
                ? 2 * last + 1 - reached
                : Math.min(last, reached);
    }

    Figure figure() {
        BoxModel boxModel = model.subject().dressing().apply(model.design().boxModel(), now);
        Animation animation = model.animation();
        List<?> wanted = List.of(boxModel, animation, model.facing());
        Facing side = facing;
        if (side == null || !wanted.equals(drawnFor)) {
            side = new Facing(boxModel, model.facing());
            facing = side;
            drawnFor = wanted;
            figures.clear();
        }
        Facing seen = side;
        return figures.computeIfAbsent(frame(), frame -> seen.draw(animation.stanceAt(frame)));
    }

    double zoom() {
        return Thumbnails.zoomToFit(cell(), cell(), surface.getWidth(), surface.getHeight());
    }

    Point toView(Point inCell) {
        return corner().plus(inCell.times(zoom()));
    }

    Point toCell(Point inView) {
        return inView.minus(corner()).times(1 / zoom());
    }

    private int cell() {
        return model.design().boxModel().camera().cell();
    }

    private Point corner() {
        return new Point(surface.getWidth() - cell() * zoom(), surface.getHeight() - cell() * zoom())
                .times(0.5)
                .snapped(1);
    }

    private void paint(GraphicsContext graphics) {
        double side = cell() * zoom();
        Point feet = toView(model.design().boxModel().camera().pivot());
        graphics.setFill(Color.gray(0.5, 0.14));
        graphics.fillRect(corner().x(), corner().y(), side, side);
        graphics.setFill(Color.gray(0, 0.18));
        graphics.fillOval(feet.x() - side / 4, feet.y() - side / 12, side / 2, side / 10);
        graphics.setImageSmoothing(false);
        graphics.drawImage(Thumbnails.toImage(figure().colours()), corner().x(), corner().y(), side, side);
        handles.paint(graphics);
    }
}
