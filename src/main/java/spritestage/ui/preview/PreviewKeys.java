package spritestage.ui.preview;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import spritestage.document.edit.PivotEdit;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.model.EditorModel;

/** The arrow keys on the canvas, which nudge the selected shape, or else the pivot. */
record PreviewKeys(EditorModel model, Viewpoint viewpoint) {
    private static final double LONG_NUDGE = 8;

    void press(KeyEvent event) {
        model.selected().leadPose().filter(pose -> event.getCode().isArrowKey()).ifPresent(pose -> {
            event.consume();
            Point onScreen = towards(event.getCode())
                    .times(event.isShiftDown() ? LONG_NUDGE : model.modes().unit());
            nudge(pose, pose.mirror() ? onScreen.mirrored() : onScreen);
        });
    }

    private void nudge(Pose pose, Point by) {
        model.selected()
                .shape()
                .ifPresentOrElse(
                        shape -> model.apply(model.placing(
                                shape, shape.on(pose.frame()).orElseThrow().moved(by))),
                        () -> {
                            viewpoint.followPivot(
                                    pose, viewpoint.camera(), pose.pivot().plus(by));
                            model.apply(new PivotEdit.NudgePivot(model.pivotFrames(), by));
                        });
    }

    private static Point towards(KeyCode arrow) {
        return switch (arrow) {
            case LEFT, KP_LEFT -> new Point(-1, 0);
            case RIGHT, KP_RIGHT -> new Point(1, 0);
            case UP, KP_UP -> new Point(0, -1);
            default -> new Point(0, 1);
        };
    }
}
