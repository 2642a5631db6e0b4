package bench;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.testing.Invocation;

/** The installer's program, and Java peers that start on the same terms: its runtime, its options, and a class archive of their own. */
final class Installed {
    static final String LAUNCHER = "target/installer/spritestage/bin/spritestage";

    private static final Path LIB = Path.of("target/installer/spritestage/lib").toAbsolutePath();
    private static final String JAVA = LIB.resolve("runtime/bin/java").toString();

    private Installed() {}

    /** Runs a command once, so that the classes that it loads are noted. */
    interface Trial {
        void run(List<String> command) throws Exception;
    }

    /** The command that starts a main class, with those of our libraries whose names match. */
    static List<String> peer(Class<?> main, String libraries, Path scratch, Trial trial) throws Exception {
        // Only classes in a jar can be archived.
        Path own = scratch.resolve("peer.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.err,
                        System.err,
                        "--create",
                        "--file",
                        own.toString(),
                        "-C",
                        "target/bench/test-classes",
                        "bench");
        String classPath = Stream.concat(
                        Stream.of(own.toString()),
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(System.getProperty("java.class.path"))
                                .filter(entry -> entry.matches(".*/(" + libraries + ")[^/]*\\.jar")))
                .collect(Collectors.joining(File.pathSeparator));
        Path classes = scratch.resolve("peer.txt");
        String archive = "-XX:SharedArchiveFile=" + scratch.resolve("peer.jsa");
        String options = "@" + LIB.resolve("app/java-options");
        trial.run(List.of(JAVA, options, "-XX:DumpLoadedClassList=" + classes, "-cp", classPath, main.getName()));
        Invocation.finish(new ProcessBuilder(
                                JAVA, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive, "-cp", classPath)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD))
                .succeeded();
        return List.of(JAVA, options, "-Xshare:on", archive, "-cp", classPath, main.getName());
    }
}
