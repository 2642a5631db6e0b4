package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.json.Json;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class GameplayTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void makeAProject() {
        Path art = Fixtures.aseprite(folder.resolve("art"), Fixtures.pictures(0, 1, 2, 3), Fixtures.tag("idle", 0, 3));
        Invocation.of("export", art, "--format", "project", "--out", folder, "--stem", "p")
                .succeeded();
        project = folder.resolve("p.spritestage");
        edit("{edit: add-clip, name: punch, frames: [0, 1, 1, 1, 2]}", "{edit: set-time, clip: punch, time: 4f}")
                .succeeded();
    }

    @Test
    void ticksAreExactAndTheirRoundingDoesNotAddUp() {
        edit("{edit: add-clip, name: even, frames: [0, 1, 2]}", "{edit: set-time, clip: even, time: 4f}")
                .succeeded();

        assertThat(steps("even", "exactMs").get(0).asDouble()).isEqualTo(4000.0 / 60);
        assertThat(steps("even", "ms")).extracting(JsonNode::asInt).containsExactly(67, 67, 67);
        JsonNode animation = exported("phaser", "p.json").path("anims").get(2);
        assertThat(animation.path("frameRate").asDouble()).isEqualTo(15);
        assertThat(animation.findValues("duration")).extracting(JsonNode::asInt).containsExactly(67, 66, 67);
        Invocation.of("export", project, "--format", "godot", "--out", folder.resolve("g"))
                .succeeded();
        assertThat(folder.resolve("g/p.tres")).content().contains("&\"even\",\n\"speed\": 15.0");
    }

    @Test
    void anIntroANextClipAndASpanFollowTheirSteps() {
        edit(
                        "{edit: set-loop, clip: punch, loop: loop, from: 1}",
                        "{edit: set-next, clip: punch, next: idle}",
                        "{edit: add-mark, clip: punch, step: 1, name: sound, value: roll.wav, through: 2}",
                        "{edit: add-steps, clip: punch, at: 2, frames: [3]}",
                        "{edit: add-steps, clip: punch, at: 0, frames: [3]}",
                        "{edit: rename-clip, clip: idle, to: rest}")
                .succeeded();

        assertThat(clip("punch").path("loopFrom").asInt()).isEqualTo(2);
        assertThat(clip("punch").path("next").asText()).isEqualTo("rest");
        assertThat(steps("punch", "events").get(2))
                .hasToString("[{\"name\":\"sound\",\"value\":\"roll.wav\",\"through\":4}]");
        assertThat(steps("punch", "marks").get(2)).hasToString("[\"sound\"]");
        JsonNode beside = exported("pixi", "p.clips.json").path("clips").get(1);
        assertThat(beside.path("loopFrom").asInt()).isEqualTo(2);
        assertThat(beside.path("next").asText()).isEqualTo("rest");
        assertThat(beside.findValues("events"))
                .containsExactly(steps("punch", "events").get(2));

        edit("{edit: remove-clip, clip: rest}", "{edit: remove-steps, clip: punch, steps: [4]}")
                .succeeded();
        assertThat(clip("punch").path("next").isNull()).isTrue();
        assertThat(steps("punch", "events").get(2).get(0).path("through").asInt())
                .isEqualTo(3);
    }

    @Test
    void aSpanOutlivesItsFirstStepAndAMoveThereAndBack() {
        edit(
                        "{edit: add-mark, clip: punch, step: 1, name: armour, through: 3}",
                        "{edit: move-steps, clip: punch, steps: [1], at: 3}",
                        "{edit: move-steps, clip: punch, steps: [2], at: 1}",
                        "{edit: remove-steps, clip: punch, steps: [1]}")
                .succeeded();

        assertThat(steps("punch", "events").get(1).get(0).path("through").asInt())
                .isEqualTo(2);
    }

    @Test
    void aStepSwitchesOffOrOverridesItsFramesBoxAndTheExportKeepsThat() {
        edit(
                        "{edit: set-box, frames: [1], name: hit, box: [1, 2, 3, 4], value: 12}",
                        "{edit: remove-box, clip: punch, steps: [3], name: hit}",
                        "{edit: set-box, clip: punch, steps: [2], name: hit, box: [0, 0, 5, 5]}",
                        "{edit: rename-box, name: hit, to: fist}")
                .succeeded();

        List<String> live = List.of("{}", "{\"fist\":[1,2,3,4]}", "{\"fist\":[0,0,5,5]}", "{}", "{}");
        assertThat(steps("punch", "boxes")).extracting(JsonNode::toString).isEqualTo(live);
        assertThat(steps("punch", "boxValues").get(2)).hasToString("{\"fist\":12}");
        assertThat(steps("idle", "boxes").get(1)).hasToString(live.get(1));
        JsonNode beside = exported("phaser", "p.clips.json");
        assertThat(beside.path("clips").get(1).findValues("sprite"))
                .extracting(sprite ->
                        beside.path("sprites").get(sprite.asInt()).path("boxes").toString())
                .extracting(boxes -> boxes.isEmpty() ? "{}" : boxes)
                .isEqualTo(live);

        edit("{edit: set-shape-span, clip: punch, kind: box, name: fist, step: 1, from: 2, through: 4}")
                .succeeded();
        assertThat(steps("punch", "boxes"))
                .extracting(JsonNode::toString)
                .containsExactly("{}", "{}", live.get(2), live.get(1), live.get(2));
    }

    @Test
    void aStepsOwnShapeMovesWithItsDrawing() {
        edit("{edit: set-point, clip: punch, steps: [2], name: hand, point: [1, 2], angle: 30, behind: true}")
                .succeeded();

        Fixtures.aseprite(
                folder.resolve("art"),
                Fixtures.pictures(0, 1, 2, 3).stream()
                        .map(art -> art.crop(art.bounds().grown(2)))
                        .toList(),
                Fixtures.tag("idle", 0, 3));

        assertThat(steps("punch", "points").get(2)).hasToString("{\"hand\":[3,4]}");
        assertThat(steps("punch", "pointAngles").get(2)).hasToString("{\"hand\":30}");
    }

    @Test
    void aPointIsFilledInEvenlyAndItsAngleTurnsWithAMirror() {
        edit(
                        "{edit: set-point, frames: [0], name: hand, point: [0, 0], angle: 170}",
                        "{edit: set-point, frames: [2], name: hand, point: [4, 8], angle: -170}",
                        "{edit: fill-in-point, clip: punch, name: hand}",
                        "{edit: set-mirror, clip: punch, steps: [1], mirror: true}")
                .succeeded();

        assertThat(steps("punch", "points"))
                .extracting(points -> points.path("hand").toString())
                .containsExactly("[0,0]", "[1,2]", "[2,4]", "[3,6]", "[4,8]");
        assertThat(steps("punch", "pointAngles"))
                .extracting(angles -> angles.path("hand").asInt())
                .containsExactly(170, 175, 180, -175, -170);
        JsonNode beside = exported("phaser", "p.clips.json");
        JsonNode mirrored = beside.path("sprites")
                .get(beside.path("clips").get(1).findValues("sprite").get(1).asInt());
        assertThat(mirrored.path("points").path("hand")).hasToString("[5,2]");
        assertThat(mirrored.path("pointAngles").path("hand").asInt()).isEqualTo(5);
    }

    @Test
    void everyDirectionFollowsAndGoesOnToItsOwnNextClip() {
        edit(
                        "{edit: rename-clip, clip: punch, to: punch-right}",
                        "{edit: rename-clip, clip: idle, to: idle-right}",
                        "{edit: mirror-directions, clip: idle-right}",
                        "{edit: set-next, clip: punch-right, next: idle-right}",
                        "{edit: mirror-directions, clip: punch-right}",
                        "{edit: in-all-directions, clip: punch-right, change: {edit: set-box, clip: punch-right, steps: [2], name: hit, box: [4, 1, 2, 2]}}",
                        "{edit: in-all-directions, clip: punch-right, change: {edit: set-loop, clip: punch-right, loop: loop, from: 2}}",
                        "{edit: in-all-directions, clip: punch-right, change: {edit: add-mark, clip: punch-right, step: 1, name: armour, value: 3, through: 3}}")
                .succeeded();

        assertThat(clip("punch-left").path("next").asText()).isEqualTo("idle-left");
        assertThat(clip("punch-left").path("loopFrom").asInt()).isEqualTo(2);
        for (String field : List.of("boxes", "events", "exactMs")) {
            assertThat(steps("punch-left", field)).isEqualTo(steps("punch-right", field));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{edit: set-time, clip: punch, time: 0f} | whole number of ticks",
                "{edit: set-time, clip: punch, time: soon} | 4f",
                "{edit: set-tick-rate, rate: 0} | 1 to 1,000",
                "{edit: set-loop, clip: punch, loop: once, from: 1} | plays once",
                "{edit: set-loop, clip: punch, loop: loop, from: 9} | from 0 to 4",
                "{edit: set-next, clip: punch, next: nap} | idle",
                "{edit: add-mark, clip: punch, step: 2, name: a, through: 1} | before it starts",
                "{edit: set-box, steps: [1], name: hit, box: [0, 0, 1, 1]} | no clip",
                "{edit: set-box, frames: [1], clip: punch, name: hit, box: [0, 0, 1, 1]} | either the frames",
                "{edit: fill-in-point, clip: punch, name: hand} | nothing to fill in"
            })
    void anImpossibleValueIsExplained(String line, String words) {
        edit(line).failed(1, "line 1", words);
    }

    /** Bare words in the lines are quoted. */
    private Invocation edit(String... lines) {
        Path script = Fixtures.write(
                folder.resolve("edits.jsonl"),
                String.join("\n", lines).replaceAll("(?<![\\w.-])(?!true)(\\d*[a-z][\\w.-]*)", "\"$1\""));
        return Invocation.of("edit", project, "--script", script);
    }

    private JsonNode clip(String name) {
        return Invocation.of("inspect", project, "--json")
                .json()
                .path("clips")
                .valueStream()
                .filter(clip -> clip.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private List<JsonNode> steps(String clip, String field) {
        return clip(clip)
                .path("steps")
                .valueStream()
                .map(step -> step.path(field))
                .toList();
    }

    private JsonNode exported(String format, String file) {
        Invocation.of("export", project, "--format", format, "--out", folder.resolve(format))
                .succeeded();
        return Json.read(folder.resolve(format).resolve(file)).node();
    }
}
