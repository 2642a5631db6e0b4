package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class WindowsCommandLineTest {
    @TempDir
    Path folder;

    @Test
    void ourArgumentsFollowTheLauncherOrTheJar() {
        assertThat(WindowsArguments.ours(List.of("a.exe", "inspect", "-jar", "勇"), true))
                .contains(List.of("inspect", "-jar", "勇"));
        assertThat(WindowsArguments.ours(List.of("java", "-Xmx1g", "-jar", "a.jar", "勇", "-jar"), false))
                .contains(List.of("勇", "-jar"));
        assertThat(WindowsArguments.ours(List.of("java", "-cp", "lib", "spritestage.Main", "勇"), false))
                .isEmpty();
    }

    @Test
    void wildcardsMatchNamesAndFoldersWhateverTheirCase() {
        Stream.of("b/Walk [1].png", "a/walk [2].PNG", "a/walk [10].png", "a/.walk [3].png", "c/other.txt", "d")
                .forEach(name -> Fixtures.write(folder.resolve(name), ""));

        assertThat(Wildcards.matching(folder + "/*/*walk [?].png"))
                .containsExactly(folder + "/a/walk [2].PNG", folder + "/b/Walk [1].png");
        assertThat(Wildcards.matching(folder + "/?/other.txt")).containsExactly(folder + "/c/other.txt");
        assertThat(Wildcards.matching(folder + "/none/*")).isEmpty();
    }

    @Test
    void textThatIsNoPathIsRefusedPlainly() {
        Invocation.of("export", Fixtures.HERO, "--format", "phaser", "--out", "a\0b")
                .failed(2, "--out", "is not a path that this system allows");
        Invocation.with(Map.of("SPRITESTAGE_HOME", "a\0b"), null, "accounts")
                .failed(1, "is not a path that this system allows");
    }
}
