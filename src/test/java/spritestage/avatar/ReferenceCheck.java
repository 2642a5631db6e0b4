package spritestage.avatar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.atproto.AccountName;
import spritestage.atproto.Syntax;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.message.UserException;
import spritestage.testing.Fixtures;
import spritestage.testing.Judges;

/** Checks against material that is kept outside the repository. {@code .ci/run} runs them when it is there. */
class ReferenceCheck {
    private static final Path SHARED = Path.of("../shared");

    @ParameterizedTest
    @ValueSource(strings = {"handle", "did", "aturi", "datetime"})
    void theProtocolsSyntaxVectorsAgree(String kind) {
        Predicate<String> ours = Map.<String, Predicate<String>>of(
                        "handle",
                        AccountName::isHandle,
                        "did",
                        AccountName::isDid,
                        "aturi",
                        Syntax::isAtUri,
                        "datetime",
                        Syntax::isDatetime)
                .get(kind);
        assertThat(vectors(kind + "_syntax_valid.txt")).isNotEmpty().allMatch(ours);
        assertThat(vectors(kind + "_syntax_invalid.txt")).isNotEmpty().noneMatch(ours);
    }

    @Test
    void theOfficialValidatorAgreesOnBothSidesOfEachLimit(@TempDir Path folder) {
        Map<JsonNode, Boolean> cases = new LinkedHashMap<>();
        for (Path sample : List.of(Fixtures.HERO, Fixtures.MUSHROOM, Path.of("sample-sheets/slime.json"))) {
            for (AvatarSettings.Layout layout : AvatarSettings.Layout.values()) {
                AvatarSettings settings = AvatarSettings.DEFAULT
                        .withLayout(layout)
                        .withName("Zoé")
                        .withSource("at://did:plc:z/actor.rpg.generator/self");
                cases.put(
                        SpriteRecord.first(
                                ComposedAvatar.of(Fixtures.open(sample).sheet(), settings), Instant.now()),
                        true);
            }
        }
        ObjectNode ours = (ObjectNode) cases.keySet().iterator().next();
        String page = BoundedFiles.text(SHARED.resolve("reference/actor-rpg-sprite-lexicon.md"));
        byte[] schema = page.substring(page.lastIndexOf("```json") + "```json".length(), page.lastIndexOf("```"))
                .getBytes(UTF_8);
        Json.parseOrMissing(schema).at("/defs/main/record/properties").forEachEntry((field, rule) -> {
            if (rule.has("maximum")) {
                int least = rule.path("minimum").asInt();
                int most = rule.path("maximum").asInt();
                IntStream.of(least - 1, least, most, most + 1)
                        .forEach(
                                value -> cases.put(ours.deepCopy().put(field, value), value >= least && value <= most));
            }
            cases.put(ours.deepCopy().put(field, true), false);
            cases.put(
                    ours.deepCopy().without(field),
                    !Set.of("spriteSheet", "createdAt").contains(field));
        });
        String family = "👨‍👩‍👧‍👦";
        Map.of(
                        "a".repeat(50),
                        true,
                        "a".repeat(51),
                        false,
                        "é".repeat(50),
                        true,
                        "跳".repeat(33) + "a",
                        true,
                        "跳".repeat(33) + "é",
                        false,
                        family.repeat(4),
                        true,
                        family + "a".repeat(49),
                        true,
                        family + "a".repeat(50),
                        false)
                .forEach((name, valid) -> cases.put(ours.deepCopy().put("name", name), valid));
        cases.put(ours.deepCopy().put("source", "https://example.com"), false);
        cases.put(ours.deepCopy().put("updatedAt", "yesterday"), false);
        cases.put(ours.deepCopy().put("unknown", 1), true);

        String verdicts = Judges.run(
                "",
                "lexicon.mjs",
                Fixtures.write(folder.resolve("schema.json"), schema),
                Fixtures.write(
                        folder.resolve("records.json"),
                        Json.pretty(Json.object().arrayNode().addAll(cases.keySet()))));

        Iterator<JsonNode> official =
                Json.parseOrMissing(verdicts.getBytes(UTF_8)).iterator();
        assertThat(cases).hasSizeGreaterThan(70).allSatisfy((record, valid) -> {
            assertThat(official.next().asBoolean()).as("official: %s", record).isEqualTo(valid);
            assertThat(org.assertj.core.api.Assertions.catchThrowableOfType(
                                    UserException.class, () -> Lexicon.check(record))
                            == null)
                    .as("ours: %s", record)
                    .isEqualTo(valid);
        });
    }

    private static List<String> vectors(String file) {
        return BoundedFiles.text(SHARED.resolve("corpus/atproto").resolve(file))
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
