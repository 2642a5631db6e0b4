package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import spritestage.message.UserException;
import spritestage.pixels.Relief;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.setting.SettingValues;
import spritestage.sheet.Point;

/** The value of every setting in one view: what the person set, or else what the view starts with. */
public record StageSettings(View view, SettingValues chosen) {
    /** A sentence about each value that is passed over, because its setting is unknown or does not allow it. */
    public static List<String> complaints(SettingValues chosen) {
        return complaints(chosen, StageSetting::named);
    }

    public static List<String> complaints(SettingValues chosen, Function<String, StageSetting<?>> named) {
        List<String> complaints = new ArrayList<>();
        chosen.texts().forEach((key, text) -> {
            try {
                named.apply(key).type().require(key, text);
            } catch (UserException e) {
                complaints.add(e.getMessage());
            }
        });
        return complaints;
    }

    /** The setting whose value leaves this one nothing to do. */
    public Optional<StageSetting<?>> reasonUnused(StageSetting<?> setting) {
        StageSetting.Normals normals = get(StageSetting.NORMALS);
        if ((normals != StageSetting.Normals.AUTO && StageSetting.OF_AUTO_NORMALS.contains(setting))
                || (normals == StageSetting.Normals.AUTO && setting.equals(StageSetting.SIDE_NORMAL_BLEND))) {
            return Optional.of(StageSetting.NORMALS);
        }
        if (get(StageSetting.GROUND).isEmpty() && StageSetting.OF_THE_GROUND.contains(setting)) {
            return Optional.of(StageSetting.GROUND);
        }
        boolean inTheYard = StageSetting.OF_THE_YARD.contains(setting);
        if (isSideView() && (inTheYard || StageSetting.NOT_FROM_THE_SIDE.contains(setting))) {
            return Optional.of(StageSetting.SIDE_VIEW);
        }
        return inTheYard && !get(StageSetting.YARD) ? Optional.of(StageSetting.YARD) : Optional.empty();
    }

    public boolean isSideView() {
        return get(StageSetting.SIDE_VIEW);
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

    /** How auto normals are made. */
    public Relief relief() {
        return new Relief(get(StageSetting.NORMAL_DEPTH), get(StageSetting.NORMAL_DETAIL));
    }

    /** The light at the hour, with any angle of the sun that has been set. */
    public Daylight daylight() {
        Daylight light = Daylight.at(get(StageSetting.TIME_OF_DAY));
        return light.withSun(new Bearing(
                get(StageSetting.SUN_AZIMUTH).orElse(light.sun().azimuth()),
                get(StageSetting.SUN_ELEVATION).orElse(light.sun().elevation())));
    }

    /** Which way the top of the picture points, in degrees. Only the Lit view turns, and not while it is a side view. */
    public double yaw() {
        return canOrbit() ? get(StageSetting.CAMERA_YAW) : 0;
    }

    public boolean canOrbit() {
        return view == View.LIT && !isSideView();
    }
}
