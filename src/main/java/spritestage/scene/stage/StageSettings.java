package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spritestage.message.UserException;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.setting.SettingValues;
import spritestage.sheet.Point;

/** The value of every setting in one view: what the person set, or else what the view starts with. */
public record StageSettings(View view, SettingValues chosen) {
    /** A sentence about each value that is passed over, because its setting is unknown or does not allow it. */
    public static List<String> complaints(SettingValues chosen) {
        List<String> complaints = new ArrayList<>();
        chosen.texts().forEach((key, text) -> {
            try {
                StageSetting.named(key).type().require(key, text);
            } catch (UserException e) {
                complaints.add(e.getMessage());
            }
        });
        return complaints;
    }

    /** Whether the other settings leave it anything to do. */
    public boolean isInUse(StageSetting<?> setting) {
        boolean made = get(StageSetting.NORMALS) == StageSetting.Normals.AUTO;
        boolean shapesTheMap = setting.equals(StageSetting.NORMAL_DEPTH) || setting.equals(StageSetting.NORMAL_DETAIL);
        return shapesTheMap ? made : !(made && setting.equals(StageSetting.SIDE_NORMAL_BLEND));
    }

    public boolean isChosen(StageSetting<?> setting) {
        return chosen.find(setting).isPresent();
    }

    public <T> T get(StageSetting<T> setting) {
        return chosen.find(setting).orElse(setting.usualIn(view));
    }

    /** The value as it is typed. */
    public <T> String text(StageSetting<T> setting) {
        return setting.type().format(get(setting));
    }

    /** Empty where the view finds the place itself. */
    public Optional<Point> place(StageSetting<Optional<Point>> setting) {
        return get(setting).or(setting::usual);
    }

    /** The light at the hour, with any angle of the sun that has been set. */
    public Daylight daylight() {
        Daylight light = Daylight.at(get(StageSetting.TIME_OF_DAY));
        return light.withSun(new Bearing(
                get(StageSetting.SUN_AZIMUTH).orElse(light.sun().azimuth()),
                get(StageSetting.SUN_ELEVATION).orElse(light.sun().elevation())));
    }

    /** Which way the top of the picture points, in degrees. Only the Lit view turns. */
    public double yaw() {
        return view == View.LIT ? get(StageSetting.CAMERA_YAW) : 0;
    }
}
