package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;

/** A folder of Unity's assets, parsed, in which references are followed by their ids alone. */
final class UnityAssets {
    private static final Pattern OBJECT = Pattern.compile("(?ms)^--- !u!(\\d+) &(\\d+)\n(.*?)(?=^--- |\\z)");
    private static final Map<String, String> CLASSES = Map.of(
            "74",
            "AnimationClip",
            "91",
            "AnimatorController",
            "1101",
            "AnimatorStateTransition",
            "1102",
            "AnimatorState",
            "1107",
            "AnimatorStateMachine");

    private final Map<String, Path> filesByGuid = new HashMap<>();
    private final Map<Path, JsonNode> metas = new HashMap<>();
    private final Map<Path, Map<Long, JsonNode>> objects = new HashMap<>();

    UnityAssets(Path folder) {
        for (Path meta : BoundedFiles.list(folder)) {
            if (FileNames.extension(meta).equals("meta")) {
                Path file = meta.resolveSibling(FileNames.stem(meta));
                assertThat(file).isRegularFile();
                JsonNode settings = parse(BoundedFiles.text(meta));
                metas.put(file, settings);
                assertThat(settings.path("guid").asText()).matches("[0-9a-f]{32}");
                assertThat(filesByGuid.put(settings.path("guid").asText(), file))
                        .isNull();
                objects.put(file, objectsOf(file, settings));
            }
        }
    }

    JsonNode meta(Path file) {
        return metas.get(file);
    }

    /** The object that a reference in this file leads to. A sprite is its entry in its image's {@code .meta} file. */
    JsonNode follow(JsonNode reference, Path from) {
        Path file =
                reference.has("guid") ? filesByGuid.get(reference.path("guid").asText()) : from;
        assertThat(objects.get(file))
                .as("%s in %s", reference, from)
                .containsKey(reference.path("fileID").asLong());
        return objects.get(file).get(reference.path("fileID").asLong());
    }

    /** The state machine of a controller's one layer. */
    JsonNode machine(Path controller) {
        JsonNode main = objects.get(controller)
                .get(meta(controller)
                        .at("/NativeFormatImporter/mainObjectFileID")
                        .asLong());
        return follow(main.at("/m_AnimatorLayers/0/m_StateMachine"), controller);
    }

    Map<String, JsonNode> states(Path controller) {
        return machine(controller).findValues("m_State").stream()
                .map(reference -> follow(reference, controller))
                .collect(Collectors.toMap(state -> state.path("m_Name").asText(), state -> state));
    }

    /** Every id that a scene could hold, by the name of its file and of its object. */
    Map<String, String> ids() {
        Map<String, String> ids = new TreeMap<>();
        filesByGuid.forEach((guid, file) -> {
            ids.put(FileNames.name(file), guid);
            objects.get(file)
                    .forEach((id, object) -> ids.put(
                            FileNames.name(file) + ": " + object.path("name").asText()
                                    + object.path("m_Name").asText() + object.path("m_DstState"),
                            guid + " " + id + " " + object.path("spriteID").asText()));
        });
        return ids;
    }

    private static Map<Long, JsonNode> objectsOf(Path file, JsonNode meta) {
        if (!meta.has("NativeFormatImporter")) {
            return meta.at("/TextureImporter/spriteSheet/sprites")
                    .valueStream()
                    .collect(
                            Collectors.toMap(sprite -> sprite.path("internalID").asLong(), sprite -> sprite));
        }
        String text = BoundedFiles.text(file);
        assertThat(text).startsWith("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- ");
        return OBJECT.matcher(text)
                .results()
                .collect(Collectors.toMap(
                        found -> Long.valueOf(found.group(2)),
                        found -> parse(found.group(3)).required(CLASSES.get(found.group(1)))));
    }

    /** A guid is quoted first, since one of digits alone would be read as a number. */
    private static JsonNode parse(String yaml) {
        return new ObjectMapper()
                .valueToTree(new Load(LoadSettings.builder().build())
                        .loadFromString(yaml.replaceAll("(guid|spriteID): ([0-9a-f]{32})", "$1: '$2'")));
    }
}
