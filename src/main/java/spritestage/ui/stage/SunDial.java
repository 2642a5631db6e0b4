package spritestage.ui.stage;

import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import spritestage.document.edits.StageEdits;
import spritestage.message.Text;
import spritestage.scene.Daylight;
import spritestage.scene.stage.StageSetting;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Surface;

/** The sky from above, turned as the camera sees it, with the sun to drag: overhead in the middle, and the horizon at the rim. */
final class SunDial {
    private static final double SUN = 7;

    private final Surface surface;
    private final EditorModel model;

    private SunDial(Surface surface, EditorModel model) {
        this.surface = surface;
        this.model = model;
    }

    static void attach(Surface surface, EditorModel model) {
        SunDial dial = new SunDial(surface, model);
        surface.setPainter(dial::paint);
        model.onChange(surface::repaint);
        Tooltip.install(surface, Views.tooltip("Drag the sun. Double-click to let it follow the hour again."));
        surface.setOnMouseDragged(dial::drag);
        surface.setOnMouseReleased(event -> model.endDrag(true));
        surface.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                model.apply(StageEdits.reset(
                        "Reset the Sun", List.of(StageSetting.SUN_AZIMUTH, StageSetting.SUN_ELEVATION)));
            }
        });
    }

    private double middle() {
        return surface.getWidth() / 2;
    }

    private void drag(MouseEvent event) {
        double right = event.getX() - middle();
        double down = event.getY() - middle();
        double azimuth = Math.IEEEremainder(
                Math.toDegrees(Math.atan2(right, down)) + model.stage().yaw(), 360);
        double elevation = Math.max(4, 90 * (1 - Math.hypot(right, down) / (middle() - SUN)));
        model.drag(StageEdits.set(
                "Move the Sun",
                Map.of(
                        StageSetting.SUN_AZIMUTH,
                        Text.number(Math.rint(azimuth)),
                        StageSetting.SUN_ELEVATION,
                        Text.number(Math.rint(elevation)))));
    }

    private void paint(GraphicsContext graphics) {
        Daylight light = model.stage().daylight();
        double middle = middle();
        double turn = Math.toRadians(light.sun().azimuth() - model.stage().yaw());
        double out = (middle - SUN) * (1 - light.sun().elevation() / 90);
        double x = middle + Math.sin(turn) * out;
        double y = middle + Math.cos(turn) * out;
        graphics.setFill(Color.rgb(20, 24, 38, 0.6));
        graphics.fillOval(0, 0, 2 * middle, 2 * middle);
        graphics.setStroke(Color.rgb(255, 255, 255, 0.4));
        graphics.strokeOval(SUN, SUN, 2 * (middle - SUN), 2 * (middle - SUN));
        graphics.strokeLine(middle, middle, x, y);
        graphics.setFill(Color.WHITE);
        graphics.fillOval(middle - 1.5, middle - 1.5, 3, 3);
        graphics.setFill(light.night() > 0.9 ? Color.LAVENDER : Color.GOLD);
        graphics.fillOval(x - SUN, y - SUN, 2 * SUN, 2 * SUN);
    }
}
