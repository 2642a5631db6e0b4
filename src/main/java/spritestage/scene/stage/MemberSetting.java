package spritestage.scene.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.AnyText;
import spritestage.setting.OrWord;
import spritestage.setting.Place;
import spritestage.setting.Range;
import spritestage.setting.SettingValues;
import spritestage.sheet.Point;

/** What can be set for one member of the cast: these, and the stage's settings that are about one sprite. */
public final class MemberSetting {
    public static final StageSetting<Optional<String>> CLIP = new StageSetting<>(
            StageSetting.Group.MEMBER,
            "clip",
            "Clip",
            OrWord.auto(new AnyText("the name of a clip")),
            Optional.empty(),
            "What it plays. Auto is its idle clip, or for what is pinned, the clip that has the name of the sprite's.");
    public static final StageSetting<Optional<String>> PIN_TO = new StageSetting<>(
            StageSetting.Group.MEMBER,
            "pinTo",
            "Pin to",
            OrWord.none(new AnyText("the name of a point")),
            Optional.empty(),
            "One of the sprite's points. The member then follows that point's place, angle and depth.");
    public static final StageSetting<Optional<Point>> PLACE = new StageSetting<>(
            StageSetting.Group.MEMBER,
            "place",
            "Place",
            OrWord.auto(new Place(64)),
            Optional.empty(),
            "Metres right of the sprite and in front of it, in every view. Drag the member to move it.");

    public static final StageSetting<Optional<Point>> GRIP = new StageSetting<>(
            StageSetting.Group.MEMBER,
            "grip",
            "Grip",
            OrWord.auto(new Place(16_384, "pixels")),
            Optional.empty(),
            "The spot of its frame that is held, as X,Y in pixels from the top left corner. Auto is its pivot.");
    public static final StageSetting<Double> TURN = new StageSetting<>(
            StageSetting.Group.MEMBER,
            "turn",
            "Turn",
            Range.of(-180, 180),
            0.0,
            "Degrees clockwise, added to the point's angle. A sword that is drawn pointing up needs 90.");

    public static final List<StageSetting<?>> ALL = Stream.concat(
                    Stream.<StageSetting<?>>of(CLIP, PIN_TO, PLACE, GRIP, TURN),
                    StageSetting.all().stream().filter(MemberSetting::isOfOneSprite))
            .toList();

    /** A member takes these from the sprite until it has its own, since a game gives them to all its sprites alike. */
    private static final List<StageSetting<?>> SHARED = ALL.stream()
            .filter(setting -> setting.group() == StageSetting.Group.LIGHT
                    || setting.group() == StageSetting.Group.SIZE
                    || setting.equals(StageSetting.FILTER)
                    || setting.equals(StageSetting.PIXEL_SNAP))
            .toList();

    private MemberSetting() {}

    /** In any case. */
    public static StageSetting<?> named(String key) {
        return ALL.stream()
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new UserException(
                        "A member of the cast has no setting " + Text.quote(key) + ". Its settings are "
                                + ALL.stream().map(StageSetting::key).collect(Collectors.joining(", ")) + "."));
    }

    /** A member's settings in the sprite's view. */
    public static StageSettings beside(StageSettings sprite, SettingValues own) {
        return new StageSettings(sprite.view(), sprite.chosen().only(SHARED).withAll(own));
    }

    /** The member's setting whose value leaves this one nothing to do. What is pinned stands, sorts and turns as its holder does. */
    public static Optional<StageSetting<?>> reasonUnused(StageSetting<?> setting, StageSettings member) {
        List<StageSetting<?>> ofHolder = List.of(
                PLACE,
                StageSetting.BLOB_SHADOW,
                StageSetting.UPRIGHT,
                StageSetting.LEAN,
                StageSetting.SHADOW_LEAN,
                StageSetting.SORTING_LAYER,
                StageSetting.SORTING_ORDER);
        return (member.get(PIN_TO).isPresent() ? ofHolder : List.of(GRIP, TURN)).contains(setting)
                ? Optional.of(PIN_TO)
                : member.reasonUnused(setting);
    }

    private static boolean isOfOneSprite(StageSetting<?> setting) {
        return switch (setting.group()) {
            case SIZE, SPRITE, LIGHT -> true;
            default -> setting.equals(StageSetting.SORTING_LAYER) || setting.equals(StageSetting.SORTING_ORDER);
        };
    }
}
