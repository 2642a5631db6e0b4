package spritestage.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import spritestage.document.edit.SettingEdit;
import spritestage.scene.Daylight;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.SettingValues;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorChange;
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
        model.on(surface::repaint, EditorChange.Aspect.STAGE);
        Tooltip.install(surface, Views.tooltip("Drag the sun. Double-click to let it follow the hour again."));
        surface.setOnMouseDragged(dial::drag);
        surface.setOnMouseReleased(event -> model.drag().end(true));
        surface.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                model.apply(new SettingEdit.ResetStage(List.of(StageSetting.SUN_AZIMUTH, StageSetting.SUN_ELEVATION)));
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
        model.drag()
                .show(new SettingEdit.SetStage(SettingValues.NONE
                        .with(StageSetting.SUN_AZIMUTH, Optional.of(Math.rint(azimuth)))
                        .with(StageSetting.SUN_ELEVATION, Optional.of(Math.rint(elevation)))));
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
