package spritestage.project;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.StillMotion;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Choices;
import spritestage.sheet.Emote;
import spritestage.sheet.FrameId;

/** The avatar's settings in a project file. */
final class AvatarJson {
    private AvatarJson() {}

    static ObjectNode write(AvatarSettings settings, Path folder) {
        ObjectNode json = Json.object()
                .put("layout", Choices.name(settings.layout()))
                .put("name", settings.name())
                .put("speed", settings.speedMs())
                .put("scale", settings.scale())
                .put("source", settings.source())
                .put("motion", Choices.name(settings.motion()));
        ArrayNode cells = json.putArray("cells");
        settings.cells()
                .forEach((slot, cell) -> cells.addObject()
                        .put("column", slot.column())
                        .put("row", slot.row())
                        .put(
                                "frame",
                                Optional.ofNullable(cell.frame())
                                        .map(FrameId::value)
                                        .orElse(null))
                        .put("mirror", cell.mirror())
                        .set("nudge", Json.numbers(cell.right(), cell.down())));
        if (!settings.emotes().equals(EmoteSettings.NONE)) {
            ObjectNode sheets = json.putObject("emotes")
                    .put("included", settings.emotes().included())
                    .putObject("sheets");
            settings.emotes().sources().forEach((face, source) -> {
                if (source instanceof EmoteSettings.InFile file) {
                    sheets.putObject(face.name()).put("file", SourceJson.relative(file.path(), folder));
                } else if (source instanceof EmoteSettings.Clips clips) {
                    sheets.putObject(face.name()).put("clip", clips.name());
                }
            });
        }
        return json;
    }

    static AvatarSettings read(JsonValue json, Path folder) {
        Map<AvatarSettings.Slot, AvatarSettings.Cell> cells = new HashMap<>();
        for (JsonValue cell : json.get("cells").items()) {
            double[] nudge = cell.get("nudge").isPresent() ? cell.get("nudge").numbers(2) : new double[2];
            cells.put(
                    new AvatarSettings.Slot(
                            cell.get("column").integer(), cell.get("row").integer()),
                    new AvatarSettings.Cell(
                            cell.get("frame").ifPresent(id -> new FrameId(id.integer())),
                            cell.get("mirror").flag(false),
                            (int) nudge[0],
                            (int) nudge[1]));
        }
        return new AvatarSettings(
                json.get("layout").choice(AvatarSettings.Layout.class),
                json.get("name").ifPresent(JsonValue::text),
                json.get("speed").ifPresent(JsonValue::integer),
                json.get("scale").ifPresent(JsonValue::integer),
                json.get("source").ifPresent(JsonValue::text),
                json.get("motion").isPresent()
                        ? json.get("motion").choice(StillMotion.class)
                        : AvatarSettings.DEFAULT.motion(),
                cells,
                emotes(json.get("emotes"), folder));
    }

    private static EmoteSettings emotes(JsonValue json, Path folder) {
        Map<Emote.Face, EmoteSettings.Source> sources = new HashMap<>();
        json.get("sheets")
                .fields(sheet -> sheet)
                .forEach((name, sheet) -> sources.put(
                        Emote.Face.named(name)
                                .orElseThrow(() -> sheet.fault("is not an emote, such as happy or happy-talk")),
                        sheet.get("file").isPresent()
                                ? new EmoteSettings.InFile(sheet.get("file").path(folder))
                                : new EmoteSettings.Clips(sheet.get("clip").text())));
        return new EmoteSettings(json.get("included").flag(false), sources);
    }
}
