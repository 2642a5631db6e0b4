package spritestage.format.modes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlText;

/** The list of a folder's sheets, by which a game finds them. */
public final class Manifest {
    public static final String NAME = "manifest.yaml";

    private Manifest() {}

    /** From each sheet's data file, by its id. */
    public static byte[] of(Map<String, String> files) {
        ObjectNode root = Json.object().put("version", 1);
        ArrayNode sheets = root.putArray("sheets");
        files.forEach((id, file) -> sheets.addObject().put("id", id).put("file", file));
        return YamlText.typed(root).getBytes(UTF_8);
    }
}
