package spritestage.ui.model;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import spritestage.document.edit.Edit;
import spritestage.document.edit.SettingEdit;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.SettingValues;

/** Where the person is looking from on the stage. It is no part of the document until they keep the view. */
public final class StageCamera {
    private static final double ZOOM_STEP = 1.25;

    private final Supplier<SettingValues> kept;
    private final Runnable changed;

    /** The camera's settings that differ from the document's. */
    private SettingValues moved = SettingValues.NONE;

    StageCamera(Supplier<SettingValues> kept, Runnable changed) {
        this.kept = kept;
        this.changed = changed;
    }

    public void orbitTo(double yaw, double pitch) {
        move(Map.of(StageSetting.CAMERA_YAW, Math.IEEEremainder(yaw, 360), StageSetting.CAMERA_PITCH, pitch));
    }

    public void zoom(int steps) {
        move(Map.of(StageSetting.CAMERA_ZOOM, settings().get(StageSetting.CAMERA_ZOOM) * Math.pow(ZOOM_STEP, steps)));
    }

    /** Goes back to the view that was kept, and from there to the usual one. */
    public void reset() {
        Function<StageSetting<Double>, Double> target = isMoved() ? kept.get()::get : StageSetting::usual;
        move(StageSetting.CAMERA.stream().collect(Collectors.toMap(Function.identity(), target)));
    }

    public boolean isMoved() {
        return !moved.equals(SettingValues.NONE);
    }

    /** The edit that puts this view into the document. */
    public Edit keeping() {
        return new SettingEdit.SetStage(moved);
    }

    /** The edit for a typed setting. One of the camera's keeps the rest of the view too, since the fields show that. */
    public Edit setting(StageSetting<?> setting, SettingValues typed) {
        forget(setting);
        return new SettingEdit.SetStage(StageSetting.CAMERA.contains(setting) ? moved.withAll(typed) : typed);
    }

    /** For a setting that the person is about to set in the document. */
    public void forget(StageSetting<?> setting) {
        moved = moved.without(List.of(setting));
    }

    /** The document's settings, as seen from here. */
    SettingValues settings() {
        return kept.get().withAll(moved);
    }

    /** A camera setting that an edit or an undo has changed is shown as the document now has it. */
    void follow(SettingValues before) {
        SettingValues now = kept.get();
        if (isMoved() && !before.equals(now)) {
            moved = moved.without(StageSetting.CAMERA.stream()
                    .filter(setting -> !before.get(setting).equals(now.get(setting)))
                    .toList());
        }
    }

    private void move(Map<StageSetting<Double>, Double> values) {
        values.forEach((setting, value) -> {
            double allowed = setting.type().range().orElseThrow().nearest(value);
            moved = allowed == kept.get().get(setting) ? moved.without(List.of(setting)) : moved.with(setting, allowed);
        });
        changed.run();
    }
}
