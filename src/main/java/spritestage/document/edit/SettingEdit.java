package spritestage.document.edit;

import java.util.List;
import java.util.stream.Collectors;
import spritestage.document.Document;
import spritestage.document.StageNames;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/** Edits to the settings of the stage and of exports. */
public sealed interface SettingEdit extends Edit {
    @About("Sets some settings of the stage, the camera among them.")
    record SetStage(SettingValues settings) implements SettingEdit {
        @Override
        public Document change(Document document) {
            StageSetting.NAMING.forEach(setting -> StageNames.require(setting, settings, document.sheet()));
            return document.withStage(document.stage().withAll(settings));
        }

        public static <T> SetStage of(StageSetting<T> setting, T value) {
            return new SetStage(SettingValues.NONE.with(setting, value));
        }

        @Override
        public String title() {
            List<StageSetting<?>> changed =
                    StageSetting.all().stream().filter(settings::has).toList();
            return changed.size() > 1 && StageSetting.CAMERA.containsAll(changed)
                    ? "Keep This View"
                    : "Set " + changed.stream().map(StageSetting::title).collect(Collectors.joining(", "));
        }
    }

    @About("Gives some settings of the stage back to each view's own start.")
    record ResetStage(List<Setting<?>> settings) implements SettingEdit {
        @Override
        public Document change(Document document) {
            return document.withStage(document.stage().without(settings));
        }

        @Override
        public String title() {
            return "Reset " + settings.stream().map(Setting::title).collect(Collectors.joining(", "));
        }
    }

    @About("Sets some settings of exports. A folder is from the project's own.")
    record SetExport(SettingValues settings) implements SettingEdit {
        @Override
        public Document change(Document document) {
            return document.withExport(document.export().withAll(settings));
        }

        @Override
        public String title() {
            return "Change Export Settings";
        }
    }

    @About("Takes some settings of exports away.")
    record ResetExport(List<Setting<?>> settings) implements SettingEdit {
        @Override
        public Document change(Document document) {
            return document.withExport(document.export().without(settings));
        }

        @Override
        public String title() {
            return "Change Export Settings";
        }
    }
}
