package spritestage.app.preferences;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/**
 * What the editor remembers between runs. No secret is among it.
 *
 * @param values the theme, the layout, the last account and the like
 */
public record UserSettings(List<Path> recent, SettingValues values) {
    public static final UserSettings DEFAULT = new UserSettings(List.of(), SettingValues.NONE);

    private static final int VERSION = 1;
    private static final int MOST_RECENT = 8;

    public UserSettings {
        recent = List.copyOf(recent);
    }

    public static Path file(UserFolders folders) {
        return folders.settings().resolve("settings.json");
    }

    public static UserSettings read(Path file) {
        if (!Files.exists(file)) {
            return DEFAULT;
        }
        JsonValue root = Json.read(file);
        root.version(VERSION);
        try {
            return new UserSettings(
                    root.get("recent").items().stream()
                            .map(path -> Path.of(path.text()))
                            .toList(),
                    SettingValues.stored(root.get("values").fields(JsonValue::text)));
        } catch (InvalidPathException e) {
            throw root.get("recent").expected("a list of paths");
        }
    }

    public void write(Path file) {
        ObjectNode root = Json.object().put("format", "spritestage-settings").put("version", VERSION);
        ArrayNode paths = root.putArray("recent");
        recent.forEach(path -> paths.add(path.toString()));
        values.texts().forEach(root.putObject("values")::put);
        AtomicFiles.write(file, Json.pretty(root));
    }

    public <T> UserSettings with(Setting<T> setting, T value) {
        return new UserSettings(recent, values.with(setting, value));
    }

    public UserSettings withRecent(Path file) {
        return new UserSettings(
                Stream.concat(Stream.of(file), recent.stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList(),
                values);
    }
}
