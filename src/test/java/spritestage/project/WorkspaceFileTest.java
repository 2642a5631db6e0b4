package spritestage.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.json.Json;
import spritestage.project.workspace.PathPatterns;
import spritestage.project.workspace.Target;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Manual;

class WorkspaceFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "**,a/b.png,true",
        "*.png,a/b.png,false",
        "**/*.png,b.png,true",
        "a,a/b/c.png,true",
        "a,ab/c.png,false",
        "a/,a/c.png,true",
        "n?.png,n1.png,true",
        "a[1].png,a[1].png,true",
        "*[1].png,a1.png,false",
        "a\\*,a/b.png,true"
    })
    void aPatternMatches(String pattern, String path, boolean matches) {
        assertThat(new PathPatterns(List.of(pattern)).matches(path)).isEqualTo(matches);
    }

    @Test
    void theManualsFileIsReadAndWrittenBackWhole() {
        Fixtures.write(
                folder.resolve(WorkspaceFile.NAME),
                Manual.code("workspaces.md", "json").get(0));
        Workspace read = WorkspaceFile.read(folder);
        byte[] written = WorkspaceFile.encode(read);
        Fixtures.write(read.file(), written);

        assertThat(WorkspaceFile.encode(WorkspaceFile.read(folder))).isEqualTo(written);
        assertThat(Json.parseOrMissing(written))
                .isEqualTo(Json.parseOrMissing(
                        Manual.code("workspaces.md", "json").get(0).getBytes(UTF_8)));
        assertThat(read.targets()).extracting(Target::hasVariants).containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'version':2|newer SpriteStage",
                "'version':1,'sheet':[]|sheet is not known",
                "'version':1,'sheets':['../x']|not a path inside",
                "'version':1,'sheets':['*a*a*a*a*a*a']|limit of 5",
                "'version':1,'targets':[{'format':'flash','folder':'o'}]|targets[0].format",
                "'version':1,'targets':[{'format':'gif','folder':'o','scale':99}]|targets[0].scale",
                "'version':1,'targets':[{'format':'gif','folder':'.'}]|among the art"
            })
    void aWrongFileIsRefusedWithItsPlace(String fields, String words) {
        Fixtures.write(folder.resolve(WorkspaceFile.NAME), "{'format':'spritestage-workspace'," + fields + "}");
        Invocation.of("build", folder).failed(1, WorkspaceFile.NAME, words);
    }

    @Property(seed = "19", tries = 200)
    void eachSheetFollowsWhatItWasLastToldTo(@ForAll long seed) {
        Random random = new Random(seed);
        Path home = Path.of("/game");
        Workspace workspace = Workspace.of(home)
                .withFollow(List.of(new Workspace.Following("p0", PathPatterns.ALL, PathPatterns.NONE)));
        Map<String, Optional<Path>> expected = new HashMap<>();
        for (int i = 0; i < 12; i++) {
            List<String> paths =
                    random.ints(2, 0, 5).mapToObj(number -> number + ".png").toList();
            Optional<Path> leader =
                    Optional.of(home.resolve("p" + random.nextInt(3))).filter(unused -> random.nextInt(3) > 0);
            workspace = leader.isPresent()
                    ? workspace.withFollowers(leader.get(), paths)
                    : workspace.withoutFollowers(paths);
            paths.forEach(path -> expected.put(path, leader));
            for (String path : expected.keySet()) {
                assertThat(workspace.leaderOf(List.of(path))).isEqualTo(expected.get(path));
            }
        }
    }
}
