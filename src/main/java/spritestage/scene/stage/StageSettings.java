package spritestage.scene.stage;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.setting.Allowed;
import spritestage.sheet.Point;

/** The value of every setting in one view: what the person set, or else what the view starts with. */
public record StageSettings(View view, Map<StageSetting, String> chosen) {
    /** Reads a project's settings. One that is unknown or not allowed is passed over, and reported. */
    public static StageSettings read(View view, Map<String, String> stored, Consumer<String> complaints) {
        Map<StageSetting, String> chosen = new EnumMap<>(StageSetting.class);
        stored.forEach((key, text) -> {
            try {
                StageSetting setting = StageSetting.named(key);
                chosen.put(setting, setting.allowed().require(key, text));
            } catch (UserException e) {
                complaints.accept(e.getMessage());
            }
        });
        return new StageSettings(view, Collections.unmodifiableMap(chosen));
    }

    public static StageSettings of(View view, Map<String, String> stored) {
        return read(view, stored, complaint -> {});
    }

    public boolean isChosen(StageSetting setting) {
        return chosen.containsKey(setting);
    }

    public String text(StageSetting setting) {
        return chosen.getOrDefault(setting, setting.usualIn(view));
    }

    public boolean isOn(StageSetting setting) {
        return text(setting).equals("on");
    }

    public double number(StageSetting setting) {
        return Double.parseDouble(text(setting));
    }

    public double number(StageSetting setting, double automatic) {
        return text(setting).equals(Allowed.AUTO) ? automatic : number(setting);
    }

    public OptionalInt colour(StageSetting setting) {
        return Argb.parse(text(setting));
    }

    /** Empty while it has the word that it starts with. */
    public Optional<String> name(StageSetting setting) {
        return Optional.of(text(setting)).filter(name -> !name.equals(setting.usualIn(view)));
    }

    /** Empty where the view finds the place itself. */
    public Optional<Point> place(StageSetting setting) {
        String[] parts = (text(setting).equals(Allowed.AUTO) ? setting.usualIn(view) : text(setting)).split(",", -1);
        return parts.length == 2
                ? Optional.of(new Point(Double.parseDouble(parts[0]), Double.parseDouble(parts[1])))
                : Optional.empty();
    }

    /** The light at the hour, with any angle of the sun that has been set. */
    public Daylight daylight() {
        Daylight light = Daylight.at(number(StageSetting.TIME_OF_DAY));
        return light.withSun(new Bearing(
                number(StageSetting.SUN_AZIMUTH, light.sun().azimuth()),
                number(StageSetting.SUN_ELEVATION, light.sun().elevation())));
    }

    /** Which way the top of the picture points, in degrees. Only the Lit view turns. */
    public double yaw() {
        return view == View.LIT ? number(StageSetting.CAMERA_YAW) : 0;
    }
}
