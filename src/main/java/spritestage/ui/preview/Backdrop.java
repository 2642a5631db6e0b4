package spritestage.ui.preview;

import java.util.List;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.setting.OneOf;
import spritestage.setting.Setting;
import spritestage.ui.paint.Theme;
import spritestage.ui.services.Preferences;

/** What the sprite is shown against. */
enum Backdrop {
    CHECKS("Checks", 0, 0),
    DARK("Dark", 0xff14161c, 0xff14161c),
    GREY("Grey", 0xff808080, 0xff808080),
    WHITE("White", 0xffffffff, 0xffffffff),
    GRASS("Grass", 0xff5a9e4b, 0xff549645),
    SKY("Sky", 0xff8ecbf0, 0xff8ecbf0),
    MAGENTA("Magenta", 0xffff00ff, 0xffff00ff);

    private static final Setting<Backdrop> SETTING =
            new Setting.Plain<>("backdrop", "The backdrop", new OneOf<>(List.of(values())), CHECKS);

    private final String title;
    private final int even;
    private final int odd;

    Backdrop(String title, int even, int odd) {
        this.title = title;
        this.even = even;
        this.odd = odd;
    }

    static Backdrop chosen(Preferences preferences) {
        return preferences.get(SETTING);
    }

    void choose(Preferences preferences) {
        preferences.set(SETTING, this);
    }

    Backdrop next() {
        List<Backdrop> all = List.of(values());
        return all.get((all.indexOf(this) + 1) % all.size());
    }

    String title() {
        return title;
    }

    /** The squares are whole pixels of the art, and move with it. */
    FlatScene.Backdrop under(Camera camera, Theme theme) {
        int square = camera.zoom() * Math.max(1, Integer.highestOneBit(32 / camera.zoom()));
        boolean dark = theme == Theme.DARK;
        return this == CHECKS
                ? new FlatScene.Backdrop(
                        dark ? 0xff4d5562 : 0xffe9edf1,
                        dark ? 0xff464d59 : 0xffdfe4ea,
                        square,
                        camera.originX(),
                        camera.originY())
                : new FlatScene.Backdrop(even, odd, square, camera.originX(), camera.originY());
    }
}
