package spritestage.project;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spritestage.document.CastMember;
import spritestage.document.CastSource;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.setting.SettingValues;
import spritestage.sheet.UniqueNames;

/** The cast as a project stores it. */
public final class CastJson {
    private CastJson() {}

    static ObjectNode write(CastMember member, Path folder) {
        ObjectNode json = Json.object().put("name", member.name()).set("sheet", source(member.source(), folder));
        member.settings().texts().forEach(json.putObject("settings")::put);
        return json;
    }

    static List<CastMember> read(JsonValue json, Path folder) {
        if (json.items().size() > CastMember.MOST) {
            throw json.fault("has more members than the limit of " + CastMember.MOST);
        }
        // Two people's changes, merged as text, may have added the same name.
        UniqueNames names = new UniqueNames(List.of());
        return json.items().stream()
                .map(member -> new CastMember(
                        names.claim(member.get("name").text()),
                        source(member.get("sheet"), folder),
                        SettingValues.stored(member.get("settings").fields(JsonValue::text))))
                .toList();
    }

    public static ObjectNode source(CastSource source, Path folder) {
        if (source instanceof CastSource.InFile file) {
            ObjectNode json = Json.object().put("path", SourceJson.relative(file.path(), folder));
            Optional.ofNullable(file.like())
                    .ifPresent(project -> json.put("like", SourceJson.relative(project, folder)));
            return json;
        }
        return Json.object().put("library", source.stem());
    }

    public static CastSource source(JsonValue json, Path folder) {
        return json.get("library").isPresent()
                ? new CastSource.InLibrary(json.get("library").text())
                : new CastSource.InFile(
                        json.get("path").path(folder), json.get("like").ifPresent(project -> project.path(folder)));
    }
}
