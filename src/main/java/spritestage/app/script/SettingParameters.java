package spritestage.app.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.stream.Collectors;
import spritestage.document.ExportTarget;
import spritestage.document.edit.CastEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.Schemas;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/** The settings of the stage, of a member of its cast or of exports, as the components of edits. */
record SettingParameters(List<? extends Setting<?>> all) {
    static SettingParameters of(Class<?> edit) {
        if (CastEdit.class.isAssignableFrom(edit)) {
            return new SettingParameters(MemberSetting.ALL);
        }
        boolean ofStage = edit.equals(SettingEdit.SetStage.class) || edit.equals(SettingEdit.ResetStage.class);
        return new SettingParameters(ofStage ? StageSetting.all() : ExportTarget.SETTINGS);
    }

    /** One setting, by its key. */
    ParameterType names() {
        return new ParameterType(
                () -> Schemas.words(keys()),
                (json, context) -> all.stream()
                        .filter(setting -> setting.key().equals(json.text()))
                        .findFirst()
                        .orElseThrow(() -> json.expected("one of " + String.join(", ", keys()))),
                (setting, context) -> TextNode.valueOf(((Setting<?>) setting).key()));
    }

    /** An object of values, by their settings' keys. */
    ParameterType values() {
        return ParameterType.of(SettingValues.class, this::schema, this::read, (values, context) -> {
            ObjectNode json = Json.object();
            values.texts().forEach(json::put);
            return json;
        });
    }

    private SettingValues read(JsonValue json, Context context) {
        json.requireOnly(keys());
        SettingValues values = SettingValues.NONE;
        for (Setting<?> setting :
                all.stream().filter(one -> json.node().has(one.key())).toList()) {
            JsonValue value = json.get(setting.key());
            String text = value.node().isArray()
                    ? value.items().stream().map(JsonValue::text).collect(Collectors.joining(","))
                    : value.text();
            if (setting.type().parse(text.strip()).isEmpty()) {
                throw value.expected(setting.type().describe());
            }
            values = values.withTyped(setting, setting.key(), text);
        }
        return StageSetting.groundFrom(context.folder(), ExportTarget.withFolderFrom(context.folder(), values));
    }

    private ObjectNode schema() {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        all.forEach(setting -> schema.withObjectProperty("properties")
                .set(setting.key(), setting.type().schema().put("title", setting.title())));
        return schema;
    }

    private List<String> keys() {
        return all.stream().map(Setting::key).toList();
    }
}
