package spritestage.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.json.Migrations;
import spritestage.io.system.UserFolders;
import spritestage.testing.Fixtures;

class MigrationsTest {
    private static final Migrations THREE_VERSIONS = new Migrations(List.of(
            root -> root.set("title", root.remove("name")),
            root -> root.put("title", root.path("title").asText() + "!")));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"{'version': 1, 'name': 'a'}", "{'version': 2, 'title': 'a'}", "{'version': 3, 'title': 'a!'}"})
    void aFileOfAnyVersionTakesTheStepsThatItLacks(String text) {
        JsonValue upgraded = THREE_VERSIONS.upgrade(Json.read(Fixtures.write(folder.resolve("a.json"), text)));

        assertThat(upgraded.node().toString()).isEqualTo("{\"version\":3,\"title\":\"a!\"}");
    }

    @Test
    void savingOverAnOlderProjectKeepsItAndOverANewerOneIsRefused() {
        Fixtures.copyFolder(Path.of("src/test/resources/frozen/project-1"), folder);
        Path project = folder.resolve("knight.spritestage");
        byte[] old = BoundedFiles.bytes(project, 1);
        Document document = Fixtures.open(project);
        UserFolders home = UserFolders.under(folder.resolve("home"));

        new Saver(home).save(document, project);
        new Saver(home).save(document, project);

        assertThat(BoundedFiles.list(folder))
                .filteredOn(file -> file.toString().endsWith(".bak"))
                .containsExactly(folder.resolve("knight.spritestage.v1.bak"))
                .allSatisfy(copy -> assertThat(copy).hasBinaryContent(old));
        Fixtures.edit(project, "'version': " + ProjectFile.VERSIONS.newest(), "'version': 99");
        assertThatThrownBy(() -> new Saver(home).save(document, project)).hasMessageContaining("newer SpriteStage");
    }
}
