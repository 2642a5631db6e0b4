package spritestage.program;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;

/**
 * A {@code NAME.command.json}, which names a command that writes a sheet.
 *
 * @param inputs itself, the files that it lists, and those that words of the command name
 * @param sheet what to open in the scratch folder, or empty for all that is there
 * @param cell the width and height of a picture's cells, or empty to have them detected
 */
public record CommandFile(
        List<String> command, List<Path> inputs, Duration timeLimit, String sheet, List<Integer> cell) {
    private static final int VERSION = 1;
    private static final int USUAL_SECONDS = 120;
    private static final int MOST_SECONDS = 3600;

    public static CommandFile read(Path file) {
        BoundedFiles.requireWithin(file, 1);
        JsonValue root = Json.read(file);
        if (root.get("version").isPresent()) {
            root.version(VERSION);
        }
        root.requireOnly(List.of("version", "command", "inputs", "seconds", "sheet", "cell"));
        List<String> command =
                root.get("command").items().stream().map(JsonValue::text).toList();
        // A line break or a sign that reorders text could hide part of a command from the person who is asked about it.
        if (command.stream().noneMatch(word -> word.contains(ArtProgram.OUT))
                || command.stream().anyMatch(word -> !Text.oneLine(word).equals(word))) {
            throw root.get("command")
                    .expected("a list of words with no control characters, one of which has " + ArtProgram.OUT
                            + " for the folder to write in");
        }
        int seconds = root.get("seconds").integer(USUAL_SECONDS);
        if (seconds < 1 || seconds > MOST_SECONDS) {
            throw root.get("seconds").expected("from 1 to " + MOST_SECONDS);
        }
        String sheet = root.get("sheet").text("");
        Path folder = FileNames.folder(file);
        if (!sheet.isEmpty() && !root.get("sheet").path(folder).startsWith(folder)) {
            throw root.get("sheet").expected("a path inside " + ArtProgram.OUT + ", such as sheet.png");
        }

        List<Integer> cell = root.get("cell").node().isArray()
                ? root.get("cell").items().stream().map(JsonValue::integer).toList()
                : List.of();
        if (root.get("cell").isPresent() && (cell.size() != 2 || Collections.min(cell) < 1)) {
            throw root.get("cell").expected("a width and a height, such as [16, 24]");
        }
        Stream<Path> named = command.stream()
                .map(word -> new File(folder.toFile(), word))
                .filter(File::isFile)
                .map(File::toPath)
                .map(Path::normalize);
        return new CommandFile(
                command,
                Stream.of(Stream.of(file), root.get("inputs").items().stream().map(input -> input.path(folder)), named)
                        .flatMap(files -> files)
                        .distinct()
                        .toList(),
                Duration.ofSeconds(seconds),
                sheet,
                cell);
    }
}
