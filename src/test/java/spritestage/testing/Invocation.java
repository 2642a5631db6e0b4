package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import spritestage.Main;
import spritestage.cli.Cli;
import spritestage.cli.Terminal;
import spritestage.io.json.Json;

/** What one command line did. */
public record Invocation(int code, String out, String err) {
    public static Invocation of(Object... arguments) {
        return with(Map.of(), null, arguments);
    }

    public static Invocation with(Map<String, String> environment, Terminal.Prompter prompter, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Cli.run(
                new Terminal(
                        InputStream.nullInputStream(),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        environment,
                        prompter),
                (files, options) -> out.append("editor"),
                texts(arguments).toArray(String[]::new));
        return new Invocation(code, out.toString(), err.toString());
    }

    /** The real program, in a process of its own. */
    public static ProcessBuilder process(List<String> javaOptions, Object... arguments) {
        return process(Main.class, javaOptions, arguments);
    }

    public static ProcessBuilder process(Class<?> main, List<String> javaOptions, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // The jar's manifest says this. Without it, Java 24 and later print a warning.
                "--enable-native-access=ALL-UNNAMED",
                // It ends too soon to repay the optimising compiler, or threads for the collector.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(javaOptions);
        command.add(main.getName());
        command.addAll(texts(arguments));
        return new ProcessBuilder(command);
    }

    /** Runs a process to its end, with this text as its input. */
    public static Invocation finish(ProcessBuilder builder, String input) {
        try {
            Process process = builder.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
            return new Invocation(process.onExit().join().exitValue(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Invocation finish(ProcessBuilder builder) {
        return finish(builder, "");
    }

    public Invocation succeeded() {
        assertThat(code).as(err).isZero();
        return this;
    }

    /** It ended with this code and a plain message that has these words. */
    public void failed(int expected, String... words) {
        assertThat(code).as(err).isEqualTo(expected);
        assertThat(err).contains(words).doesNotContain("\tat ", "Exception");
    }

    public JsonNode json() {
        return Json.parseOrMissing(out.getBytes(UTF_8));
    }

    private static List<String> texts(Object... arguments) {
        return Arrays.stream(arguments).map(Object::toString).toList();
    }
}
