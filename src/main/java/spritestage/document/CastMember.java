package spritestage.document;

import spritestage.scene.stage.MemberSetting;
import spritestage.setting.SettingValues;

/**
 * Another sheet that the stage shows. It is no part of any export.
 *
 * @param settings those of {@link MemberSetting} that a person has set for it
 */
public record CastMember(String name, CastSource source, SettingValues settings) {
    public static final int MOST = 16;

    public CastMember withSettings(SettingValues changed) {
        return new CastMember(name, source, changed);
    }
}
