package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import spritestage.io.files.Resources;

/** Runs the real engines and editors that {@code bin/test-outside} installs, each in a test's own folder. */
public final class Engines {
    private Engines() {}

    /** Runs one of the scripts in {@code engines}, which must raise no error or warning, and returns what it printed. */
    public static String godot(Path folder, String script) {
        String godot = Invocation.finish(new ProcessBuilder("bin/get-godot"))
                .succeeded()
                .out()
                .strip();
        Fixtures.write(folder.resolve("project.godot"), "config_version=5\n");
        Fixtures.write(folder.resolve(script), Resources.bytes("engines/" + script));
        run(folder, godot, "--headless", "--import");
        String printed = run(
                folder,
                godot,
                "--rendering-driver",
                "opengl3",
                "--audio-driver",
                "Dummy",
                "--fixed-fps",
                "60",
                "-s",
                script);
        assertThat(printed.lines()
                        .filter(line -> line.matches("(SCRIPT )?(ERROR|WARNING).*") && !line.contains("V-Sync")))
                .as(printed)
                .isEmpty();
        return printed;
    }

    public static void tiled(Path folder, String... command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("QT_QPA_PLATFORM", "offscreen");
        Stream.of("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
                .forEach(name -> process.environment().put(name, folder.toString()));
        Invocation.finish(process).succeeded();
    }

    public static String run(Path folder, String... command) {
        Invocation done =
                Invocation.finish(new ProcessBuilder(Stream.concat(Stream.of("timeout", "200"), Stream.of(command))
                                .toList())
                        .directory(folder.toFile())
                        .redirectErrorStream(true));
        assertThat(done.code()).as(done.out()).isZero();
        return done.out();
    }
}
