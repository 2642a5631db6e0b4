package spritestage.style;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.io.system.LoggedProcess;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Runs a person's trainer, and follows its progress in its log. A cancel, or quitting, stops it and all that it started. */
public final class TrainerRun {

    private static final Duration POLL = Duration.ofMillis(200);

    private static final int LINES_OF_A_FAILURE = 6;

    /** The count in a progress bar, as in {@code 120/1000}. */
    private static final Pattern COUNT = Pattern.compile("(?<![\\w/.])(\\d{1,7})/(\\d{1,7})(?![\\w/.])");

    private TrainerRun() {}

    /** Returns the newest adapter under the output folder. */
    public static Path run(List<String> command, Path workingFolder, Training training, Path log, Progress progress) {
        try (LoggedProcess process = start(command, workingFolder, log)) {
            progress.report("Starting the trainer");
            while (!process.endsWithin(POLL)) {
                report(process.lastLines(), training.steps(), progress);
            }
            if (process.exitCode() != 0) {
                List<String> lines = process.lastLines();
                throw new UserException(
                        Stream.concat(
                                        Stream.of("The trainer failed with exit code " + process.exitCode()
                                                + ". Its whole output is in " + log
                                                + (lines.isEmpty() ? "." : ", and ends:")),
                                        lines.stream()
                                                .skip(Math.max(0, lines.size() - LINES_OF_A_FAILURE))
                                                .map(Text::oneLine))
                                .map(Message::of)
                                .toList(),
                        null);
            }
        }
        return newestAdapter(training.output(), log);
    }

    private static LoggedProcess start(List<String> command, Path workingFolder, Path log) {
        if (command.isEmpty()) {
            throw new UserException("Give the command that starts your trainer.");
        }
        if (!Files.isDirectory(workingFolder)) {
            throw UserException.in(workingFolder, "is not a folder. Choose the one that your trainer is in.");
        }
        try {
            return new LoggedProcess(command, workingFolder, log);
        } catch (IOException e) {
            throw new UserException(
                    Text.quote(command.get(0))
                            + " cannot be started. SpriteStage has no trainer of its own: install one, and give the whole path of its program.",
                    e);
        }
    }

    /** A trainer also counts the files that it loads, so only a count of the steps that were asked for is called training. */
    private static void report(List<String> output, int steps, Progress progress) {
        COUNT.matcher(String.join("\n", output))
                .results()
                .reduce((earlier, later) -> later)
                .ifPresent(count -> {
                    int total = Integer.parseInt(count.group(2));
                    progress.report(
                            total == steps ? "Training" : "The trainer is working",
                            Math.min(total, Integer.parseInt(count.group(1))),
                            total);
                });
    }

    /** The last adapter of a run lies above those of its checkpoints, or is newer than they are. */
    private static Path newestAdapter(Path output, Path log) {
        try (Stream<Path> files = Files.isDirectory(output) ? Files.walk(output, 3) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(Adapter.EXTENSION))
                    .min(Comparator.comparingInt(Path::getNameCount)
                            .thenComparingLong(file -> -file.toFile().lastModified()))
                    .orElseThrow(() -> new UserException(
                            "The trainer ended, and left no " + Adapter.EXTENSION + " file in " + output
                                    + ". Pass it {output} or {config}, or import its adapter yourself. Its output is in "
                                    + log + "."));
        } catch (IOException e) {
            throw UserException.reading(output, e);
        }
    }
}
