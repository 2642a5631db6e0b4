package spritestage.installed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.testing.Fixtures;
import spritestage.testing.InstalledEditor;
import spritestage.testing.Invocation;

/** The launcher on JDK 25, which warns of things that older ones allow. */
class NewestJavaOutside {
    @TempDir
    Path folder;

    @Test
    void renderingAndTheMainJobPrintNoWarning() throws IOException {
        Invocation.finish(new ProcessBuilder("bin/spritestage", "--version")).succeeded();
        Path project = folder.resolve("hero.spritestage");
        Path log = folder.resolve("editor.log");
        Invocation.finish(
                        launcher("export", Fixtures.HERO.toString(), "--format", "project", "--out", folder.toString()))
                .succeeded();

        Invocation drawn = Invocation.finish(launcher(
                "render",
                project.toString(),
                "--view",
                "lit",
                "--out",
                folder.resolve("lit.png").toString()));
        InstalledEditor.doTheMainJob(
                launcher(project.toString()).redirectErrorStream(true).redirectOutput(log.toFile()),
                project,
                folder.resolve("settings.json"),
                () -> {});

        assertThat(drawn.succeeded().err()).isEmpty();
        assertThat(log).content().isEmpty();
    }

    private ProcessBuilder launcher(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of("bin/spritestage"), Stream.of(arguments))
                .toList());
        builder.environment()
                .put(
                        "JAVA_HOME",
                        Invocation.finish(new ProcessBuilder("bin/get-jdk", "newest"))
                                .succeeded()
                                .out()
                                .strip());
        builder.environment().put("SPRITESTAGE_HOME", folder.toString());
        return builder;
    }
}
