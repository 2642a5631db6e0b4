package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class EditTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void makeAProject() {
        Path art = Fixtures.aseprite(folder, Fixtures.pictures(0, 1, 2, 3, 4, 5, 6), Fixtures.tag("row-1", 0, 3));
        Invocation.of("export", art, "--format", "project", "--out", folder).succeeded();
        project = folder.resolve("sheet.spritestage");
    }

    @Test
    void aScriptOnStandardInputIsMadeInOrderAndSaved() {
        String script = """
            {"edit": "add-clip", "name": "roll", "frames": [4, 5, 6]}
            {"edit": "rename-clip", "clip": "row-1", "to": "walk"}

            {"edit": "set-time", "clip": "walk", "steps": [0, 1], "time": 120}
            {"edit": "set-time", "clip": "roll", "time": 40}
            {"edit": "set-pivot", "frames": [0], "pivot": [8, 15]}
            {"edit": "add-mark", "clip": "walk", "step": 1, "name": "step"}
            {"edit": "set-box", "frames": [5], "name": "hit", "box": [9, 2, 6, 4]}
            {"edit": "set-stage", "settings": {"cameraYaw": 90, "lit": true, "tree": [1, 2], "timeOfDay": "dusk"}}
            {"edit": "set-export", "settings": {"format": "phaser", "folder": "game"}}
            """;

        assertThat(Invocation.finish(Invocation.process(List.of(), "edit", project, "--script", "-"), script)
                        .succeeded()
                        .err())
                .isEmpty();

        Document edited = Fixtures.open(project);
        Sheet sheet = edited.sheet();
        assertThat(Fixtures.played(sheet, "roll")).containsExactly(4, 5, 6);
        assertThat(sheet.clips().stream().flatMap(clip -> clip.steps().stream()))
                .extracting(step -> step.ms() + "" + step.marks())
                .containsExactly("120[]", "120[step]", "100[]", "100[]", "40[]", "40[]", "40[]");
        assertThat(sheet.frames().get(0).pivot()).isEqualTo(new Point(8, 15));
        assertThat(sheet.frames().get(5).boxes()).isEqualTo(Map.of("hit", new Box(9, 2, 6, 4)));
        assertThat(edited.stage().texts())
                .isEqualTo(Map.of("cameraYaw", "90", "lit", "on", "tree", "1,2", "timeOfDay", "18.6"));
        assertThat(ExportTarget.of(edited).folder()).contains(FileNames.target(folder.resolve("game")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {'edit': 'set-tim'}                                              | set-time
        {'edit': 'set-time', 'clip': 'row-1', 'time': 1}                 | one of "walk"
        {'edit': 'set-time', 'clip': 'walk', 'step': 1, 'time': 1}       | The fields are edit, clip, steps, time
        {'edit': 'set-time', 'clip': 'walk', 'steps': [4], 'time': 1}    | from 0 to 3
        {'edit': 'set-time', 'clip': 'walk', 'time': 0}                  | from 1 to 3,600,000
        {'edit': 'set-time', 'clip': 'walk'}                             | time is missing
        {'edit': 'set-loop', 'clip': 'walk', 'loop': 'twice'}            | loop, once, pingpong
        {'edit': 'add-clip', 'name': 'walk', 'frames': [0]}              | already a clip
        {'edit': 'remove-mark', 'clip': 'walk', 'name': 'hit'}           | no mark "hit"
        {'edit': 'set-stage', 'settings': {'blend': 'glow'}}             | cutout, alpha, additive
        {'edit': 'set-stage', 'settings': {'walkClip': 'run'}}           | one of "walk"
        {'edit': 'add-art', 'art': [{'path': 'a.png', 'options': {'cell': 8}}]} | The fields are
        {'edit': 'add-art', 'art': ['a.png']}                            | fields path, options
        {'edit': 'set-pivot', 'frames': [], 'pivot': [1, 1]}             | at least one
        {'edit': 'in-all-directions', 'clip': 'walk', 'change': {'edit': 'set-speed', 'clip': 'row-2'}} | the same clip
        {'edit': 'remove-art', 'source': 0}                              | needs some art
        {'edit': 'remove-clip', 'clip': 'walk', 'clip': 'run'}           | twice
        {'edit': 'remove-clip'                                           | ends too early
        """)
    void aWrongLineIsNamedWithWhatIsAllowedAndNothingIsSaved(String line, String allowed) {
        byte[] before = BoundedFiles.bytes(project, 1);
        Path script = Fixtures.write(
                folder.resolve("edits.jsonl"),
                "{'edit': 'rename-clip', 'clip': 'row-1', 'to': 'walk'}\r\n// A comment\r\n" + line);

        Invocation.of("edit", project, "--script", script).failed(1, "edits.jsonl: line 3", allowed);

        assertThat(project).hasBinaryContent(before);
    }

    @Test
    void artIsNotEditedAndAProjectThatChangedMeanwhileIsNotSavedOver() {
        Path script = Fixtures.write(folder.resolve("edits.jsonl"), "");
        Invocation.of("edit", folder.resolve("sheet.json"), "--script", script)
                .failed(1, "is not a project", "--format project");
        Invocation.of("edit", project).failed(2, "--script");

        Opened opened = Opener.open(project, ImportOptions.DEFAULT, Progress.NONE);
        Fixtures.edit(project, "'row-1'", "'theirs'");
        assertThatThrownBy(() -> new Saver(UserFolders.under(folder)).saveOver(opened.document(), opened.saved()))
                .hasMessageContaining("changed by another program");
    }

    @Test
    void theListHasASchemaForEachEditAndTheManualNamesThemAll() {
        JsonNode list = Invocation.of("edit", "--list").succeeded().json();

        assertThat(list.at("/set-time/required").toString()).isEqualTo("[\"edit\",\"clip\",\"time\"]");
        assertThat(list.at("/set-box/properties/box/maxItems").asInt()).isEqualTo(4);
        assertThat(list)
                .allMatch(schema -> schema.path("type").asText().equals("object")
                        && schema.path("description").asText().endsWith("."));
        assertThat(Path.of("docs/scripting.md"))
                .content(UTF_8)
                .contains(list.propertyStream()
                        .map(edit -> "`" + edit.getKey() + "`")
                        .toList());
    }
}
