package spritestage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model;
import picocli.CommandLine.ParameterException;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.OperatingSystem;
import spritestage.message.Text;

/** Expands {@code *} and {@code ?} in the names of files on Windows, whose shells leave that to the program. Other text is left as it is. */
final class Wildcards implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The parser keeps its arguments in a Stack.
    public boolean preprocess(
            Stack<String> arguments, Model.CommandSpec command, Model.ArgSpec parameter, Map<String, Object> details) {
        // The parser asks once for all the files that come before the next option.
        for (int i = arguments.size() - 1;
                OperatingSystem.current() == OperatingSystem.WINDOWS
                        && i >= 0
                        && !arguments.get(i).startsWith("-");
                i--) {
            if (isPattern(arguments.get(i))) {
                String pattern = arguments.remove(i);
                List<String> files = matching(pattern);
                if (files.isEmpty()) {
                    throw new ParameterException(
                            command.commandLine(),
                            Text.quote(pattern) + " matches no file. Check its name and folder.");
                }
                for (String file : files) {
                    arguments.add(i, file);
                }
            }
        }
        return false;
    }

    /** The paths that match, in order of name, whatever their case. As in other shells, a name that starts with a dot needs its dot. */
    static List<String> matching(String pattern) {
        List<String> found = List.of("");
        for (String part : pattern.split("(?<=[/\\\\])", -1)) {
            found = found.stream()
                    .flatMap(folder -> isPattern(part) ? within(folder, part) : Stream.of(folder + part))
                    .toList();
        }
        return found.stream().filter(file -> Files.exists(Path.of(file))).toList();
    }

    /** A long path may start with a question mark between backslashes. Text with a character that no path has is left for the parser to refuse. */
    private static boolean isPattern(String text) {
        return !text.startsWith("\\\\?\\") && text.matches("([A-Za-z]:)?[^<>|\":]*[*?][^<>|\":]*");
    }

    /** The part is a name, perhaps with the slash that follows it. */
    private static Stream<String> within(String folder, String part) {
        String name = part.replaceFirst("[/\\\\]$", "");
        Pattern names = Pattern.compile(
                Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        return Stream.of(Path.of(folder))
                .filter(Files::isDirectory)
                .flatMap(listed -> BoundedFiles.list(listed).stream())
                .map(FileNames::name)
                .filter(file -> names.matcher(file).matches() && (name.startsWith(".") || !file.startsWith(".")))
                .sorted()
                .map(file -> folder + file + part.substring(name.length()));
    }
}
