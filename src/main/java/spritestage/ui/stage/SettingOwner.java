package spritestage.ui.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spritestage.document.CastMember;
import spritestage.document.StageNames;
import spritestage.document.edit.CastEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.SettingEdit;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.ui.model.Editing;

/** Whose settings some controls show and change: those of a member of the cast, or else the stage's own. */
record SettingOwner(Editing editing, Supplier<Optional<CastMember>> member) {
    static SettingOwner stage(Editing editing) {
        return new SettingOwner(editing, Optional::empty);
    }

    StageSettings settings() {
        StageSettings stage = editing.model().stage();
        return member.get()
                .map(own -> MemberSetting.beside(
                        stage,
                        editing.cast()
                                .shown(own)
                                .map(Surroundings.Member::settings)
                                .orElse(own.settings())))
                .orElse(stage);
    }

    boolean isChosen(StageSetting<?> setting) {
        return member.get()
                .map(own -> own.settings().has(setting))
                .orElseGet(() -> settings().isChosen(setting));
    }

    boolean isInUse(StageSetting<?> setting) {
        return (member.get().isPresent()
                        ? MemberSetting.reasonUnused(setting, settings())
                        : settings().reasonUnused(setting))
                .isEmpty();
    }

    /** What a setting that names something can be set to. */
    List<String> names(StageSetting<?> setting) {
        Sheet sheet = member.get()
                .map(own -> editing.cast()
                        .shown(own)
                        .map(Surroundings.Member::sheet)
                        .orElse(Sheet.EMPTY))
                .orElse(editing.model().sheet());
        if (setting.equals(MemberSetting.PIN_TO)) {
            return editing.model().sheet().pointNames();
        }
        return setting.equals(MemberSetting.CLIP)
                ? sheet.playableClips().stream().map(Clip::name).toList()
                : StageNames.choices(setting, sheet);
    }

    Edit setting(SettingValues values) {
        return member.get()
                .<Edit>map(own -> new CastEdit.SetMember(own.name(), values))
                .orElseGet(() -> new SettingEdit.SetStage(values));
    }

    void set(StageSetting<?> setting, String text) {
        SettingValues typed = SettingValues.NONE.withTyped(setting, setting.title(), text);
        editing.model()
                .apply(
                        member.get().isPresent()
                                ? setting(typed)
                                : editing.model().camera().setting(setting, typed));
    }

    void reset(StageSetting<?> setting) {
        editing.model().camera().forget(setting);
        editing.model()
                .apply(member.get()
                        .<Edit>map(own -> new CastEdit.ResetMember(own.name(), List.of(setting)))
                        .orElseGet(() -> new SettingEdit.ResetStage(
                                setting.equals(StageSetting.GROUND) ? StageSetting.WHOLE_GROUND : List.of(setting))));
    }
}
