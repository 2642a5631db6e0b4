package spritestage.document.edits;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import spritestage.document.Edit;
import spritestage.scene.stage.StageSetting;

/** Edits of the stage's settings. */
public final class StageEdits {
    private StageEdits() {}

    public static Edit set(StageSetting setting, String text) {
        return set("Set " + setting.title(), Map.of(setting, text));
    }

    public static Edit set(String name, Map<StageSetting, String> values) {
        return new Edit(name, document -> {
            Map<String, String> stage = new HashMap<>(document.stage());
            values.forEach((setting, text) ->
                    stage.put(setting.key(), setting.allowed().require(setting.title(), text)));
            return document.withStage(stage);
        });
    }

    /** Gives the settings back to each view's own start. */
    public static Edit reset(String name, Collection<StageSetting> settings) {
        return new Edit(name, document -> {
            Map<String, String> stage = new HashMap<>(document.stage());
            settings.forEach(setting -> stage.remove(setting.key()));
            return document.withStage(stage);
        });
    }
}
