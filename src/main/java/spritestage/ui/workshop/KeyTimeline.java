package spritestage.ui.workshop;

import java.util.OptionalInt;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Font;
import spritestage.character.Animation;
import spritestage.character.MotionEdits;
import spritestage.sheet.Point;
import spritestage.ui.command.KeyClaims;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Theme;
import spritestage.ui.services.Services;

/** An animation's frames, with a diamond on each that has a keyframe. A drag along the frames scrubs, and a drag of a diamond moves it. */
final class KeyTimeline {
    private static final double DIAMOND = 7;
    private static final double RULER = 20;

    private final Surface surface;
    private final DesignModel model;
    private final FigureView figure;
    private final Services services;
    private OptionalInt held = OptionalInt.empty();

    KeyTimeline(Surface surface, DesignModel model, FigureView figure, Services services) {
        this.surface = surface;
        this.model = model;
        this.figure = figure;
        this.services = services;
        model.onChange(surface::repaint);
        surface.setPainter(this::paint);
        surface.animate(ms -> figure.frame());

        surface.setOnMousePressed(event -> {
            surface.requestFocus();
            int frame = frameAt(event);
            held = diamond(frame).minus(new Point(event.getX(), event.getY())).length() < 2 * DIAMOND
                    ? model.animation().keyOn(frame)
                    : OptionalInt.empty();
            model.stopOn(frame);
        });
        surface.setOnMouseDragged(event -> {
            String id = model.subject().keys();
            if (id != null && held.isPresent()) {
                model.drag(design -> MotionEdits.moveKey(design, id, held.getAsInt(), frameAt(event)));
            }
            model.stopOn(frameAt(event));
        });
        surface.setOnMouseReleased(event -> held.ifPresent(key -> model.endDrag("Move Keyframe")));
        KeyClaims.onLeftAndRight(
                surface,
                step -> model.stopOn(
                        Math.floorMod(figure.frame() + step, model.animation().frames())));
    }

    private double slot() {
        return surface.getWidth() / model.animation().frames();
    }

    private int frameAt(MouseEvent event) {
        return (int) Math.max(0, Math.min(model.animation().frames() - 1, event.getX() / slot()));
    }

    private Point diamond(int frame) {
        return new Point((frame + 0.5) * slot(), (RULER + surface.getHeight()) / 2);
    }

    private void paint(GraphicsContext graphics) {
        Animation animation = model.animation();
        Theme theme = services.theme();
        int labelled = (int) Math.ceil(56 / Math.max(1, slot()));
        graphics.setFont(Font.font(11));
        for (int frame = 0; frame < animation.frames(); frame++) {
            graphics.setFill(frame == figure.frame() ? theme.accent().deriveColor(0, 1, 1, 0.45) : theme.cell());
            graphics.fillRoundRect(frame * slot() + 1, 0, slot() - 2, surface.getHeight(), 4, 4);
        }
        for (int frame = 0; frame < animation.frames(); frame++) {
            graphics.setFill(theme.text());
            if (frame % labelled == 0) {
                graphics.fillText(animation.startOf(frame) + " ms", frame * slot() + 5, 14);
            }
            if (animation.keyOn(frame).isPresent()) {
                Point at = diamond(frame);
                graphics.setFill(theme.mark());
                graphics.fillPolygon(
                        new double[] {at.x() - DIAMOND, at.x(), at.x() + DIAMOND, at.x()},
                        new double[] {at.y(), at.y() - DIAMOND, at.y(), at.y() + DIAMOND},
                        4);
            }
        }
    }
}
