package spritestage.io.system;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** Starts other programs of the person's. */
public final class Programs {

    private Programs() {}

    /** Starts one with no shell, no input and none of SpriteStage's own variables, which may hold a password. Its output is dropped. */
    public static Process start(List<String> command) throws IOException {
        return start(new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD));
    }

    /** As {@link #start(List)}, for a caller that says where it runs and where its output goes. */
    static Process start(ProcessBuilder builder) throws IOException {
        builder.environment().keySet().removeIf(name -> name.startsWith("SPRITESTAGE_"));
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    /** Splits a command line at its spaces. Quotes keep a word whole, and nothing else is special. */
    public static List<String> words(String line) {
        return new StringTokenizer(
                        line,
                        StringMatcherFactory.INSTANCE.splitMatcher(),
                        StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenList();
    }

    /** A command as a person reads it, and as {@link #words} would split it again. */
    public static String line(List<String> command) {
        return command.stream()
                .map(word -> word.matches("[^\\s\"']+") ? word : '"' + word.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(" "));
    }
}
