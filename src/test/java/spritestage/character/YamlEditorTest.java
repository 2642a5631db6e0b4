package spritestage.character;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.json.Json;

class YamlEditorTest {
    private static final String FILE = "zoe.skin.yaml";
    private static final String TEXT = """
            # Zoé's robot 🤖
            version: 1

            shape:   # by eye
              height: 1.2    # tall
              # Too wide at 2.
              bulk: '1'
            colours: {metal: "#c9794f"} # rust
            bake: # later
            parts: [
              aerial, # bent
              eye     # one
            ]
            keys:
            # Left foot.
            - {at: 0}
            - at: 300 # halfway
              pose: pass
            # Right foot.
            - {at: 400} # late
            # The end.
            """;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void onlyTheChangedValueIsRewritten(String lineBreak) {
        String text = TEXT.replace("\n", lineBreak);
        assertThat(changed(text, "shape/height", word("0.8"))).isEqualTo(text.replace("1.2", "0.8"));
        assertThat(changed(text, "colours/metal", word("#010203"))).isEqualTo(text.replace("c9794f", "010203"));
        assertThat(changed(text, "keys/1/at", word("250"))).isEqualTo(text.replace("300", "250"));
        assertThat(changed(text, "shape/legs", word("2")))
                .isEqualTo(text.replace("'1'", "'1'" + lineBreak + "  legs: 2"));
        assertThat(changed(text, "shape/height", null))
                .isEqualTo(text.replace("  height: 1.2    # tall" + lineBreak, ""));
    }

    @Test
    void commentsStayAroundWhatIsAdded() {
        assertThat(changed(TEXT, "colours/light", word("red"))).isEqualTo(TEXT.replace("f\"}", "f\", light: red}"));
        assertThat(changed(TEXT, "bake/cell", word("64"))).isEqualTo(TEXT.replace("bake:", "bake: {cell: 64}"));
        assertThat(changed(TEXT, "skeleton", word("robot")))
                .isEqualTo(TEXT.replace("late\n", "late\nskeleton: robot\n"));
        assertThat(changed(TEXT, "parts", Json.texts(List.of("aerial", "eye", "leg"))))
                .isEqualTo(TEXT.replace("eye  ", "eye, leg  "));
        assertThat(changed(TEXT, "keys", keys().add(Json.object().put("at", 500))))
                .isEqualTo(TEXT.replace("late\n", "late\n- {at: 500}\n"));
    }

    @Test
    void aRenamedKeyKeepsItsPlaceAndItsComment() {
        ObjectNode shape = Json.object().put("size", "1.2").put("bulk", "1");

        assertThat(changed(TEXT, "shape", shape)).isEqualTo(TEXT.replace("height:", "size:"));
    }

    @Test
    void whatIsRemovedTakesOnlyItsOwnComment() {
        ArrayNode keys = keys();
        keys.remove(1);
        assertThat(changed(TEXT, "keys", keys)).isEqualTo(TEXT.replace("- at: 300 # halfway\n  pose: pass\n", ""));
        assertThat(changed(TEXT, "keys/1/at", null)).isEqualTo(TEXT.replace("at: 300 # halfway", ""));
        assertThat(changed(TEXT, "parts", Json.texts(List.of("eye"))))
                .isEqualTo(TEXT.replace("aerial, # bent\n  ", ""));
        assertThat(changed(TEXT, "parts", Json.texts(List.of("aerial"))))
                .isEqualTo(TEXT.replace("eye     # one\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "# Nothing yet.\n", "{shape}", "? shape\n", "shape: |\n  tall\nbulk: 1\n", "a: 1\n---\nb: 2"
            })
    void unusualYamlStillTakesTheChange(String text) {
        JsonNode expected = ((ObjectNode) tree(text)).put("shape", "2");
        assertThat(tree(changed(text, "shape", word("2")))).isEqualTo(expected);
    }

    @Test
    void aBuiltInFileKeepsItsCommentsWhenItBecomesThePersonsOwn() {
        Design design = Design.of(CharacterFiles.sample("knight", Path.of(FILE)));
        Map<String, String> texts = MotionEdits.setLength(
                        PartEdits.addSlot(
                                PartEdits.attach(design, "cape", Joint.Attachment.CENTRE, "torso"), "belt", "rope"),
                        "humanoid_walk",
                        800)
                .characterFiles()
                .texts();
        assertThat(texts.get("humanoid.skeleton.yaml")).contains("# A slot's first colour", "\n  rope: ");
        assertThat(texts.get("humanoid.motion.yaml")).contains("# A turn is degrees", "{at: 200, pose: pass}");
    }

    private static String changed(String text, String path, @Nullable JsonNode value) {
        return CharacterFiles.of(Path.of(FILE), Map.of(FILE, text))
                .with(FILE, List.of(path.split("/")), value)
                .texts()
                .get(FILE);
    }

    private static JsonNode tree(String text) {
        return Yaml.read(FILE, text).tree();
    }

    private static ArrayNode keys() {
        return (ArrayNode) tree(TEXT).get("keys");
    }

    private static JsonNode word(String text) {
        return TextNode.valueOf(text);
    }
}
