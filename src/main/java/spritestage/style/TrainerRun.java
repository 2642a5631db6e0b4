package spritestage.style;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.io.system.Programs;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Runs a person's trainer, and follows its progress in its log. A cancel, or quitting, stops it and all that it started. */
public final class TrainerRun {

    private static final Duration POLL = Duration.ofMillis(200);
    private static final int TAIL_BYTES = 4096;
    private static final int LINES_OF_A_FAILURE = 6;

    /** The count in a progress bar, as in {@code 120/1000}. */
    private static final Pattern COUNT = Pattern.compile("(?<![\\w/.])(\\d{1,7})/(\\d{1,7})(?![\\w/.])");

    private TrainerRun() {}

    /** Returns the newest adapter under the output folder. */
    public static Path run(List<String> command, Path workingFolder, Training training, Path log, Progress progress) {
        Process process = start(command, workingFolder, log);
        Thread atExit = new Thread(() -> Programs.stop(process));
        Runtime.getRuntime().addShutdownHook(atExit);
        try {
            progress.report("Starting the trainer");
            do {
                Progress.pause(POLL);
                report(tail(log), training.steps(), progress);
            } while (process.isAlive());
        } finally {
            Programs.stop(process);
            if (atExit.getState() == Thread.State.NEW) {
                Runtime.getRuntime().removeShutdownHook(atExit);
            }
        }
        if (process.exitValue() != 0) {
            List<String> lines =
                    tail(log).lines().filter(line -> !line.isBlank()).toList();
            throw new UserException(
                    Stream.concat(
                                    Stream.of("The trainer failed with exit code " + process.exitValue()
                                            + ". Its whole output is in " + log
                                            + (lines.isEmpty() ? "." : ", and ends:")),
                                    lines.stream()
                                            .skip(Math.max(0, lines.size() - LINES_OF_A_FAILURE))
                                            .map(Text::oneLine))
                            .map(Message::of)
                            .toList(),
                    null);
        }
        return newestAdapter(training.output(), log);
    }

    private static Process start(List<String> command, Path workingFolder, Path log) {
        if (command.isEmpty()) {
            throw new UserException("Give the command that starts your trainer.");
        }
        if (!Files.isDirectory(workingFolder)) {
            throw UserException.in(workingFolder, "is not a folder. Choose the one that your trainer is in.");
        }
        // Windows would look for a relative program from our own folder.
        List<String> whole = new ArrayList<>(command);
        if (command.get(0).matches(".*[/\\\\].*") && !new File(command.get(0)).isAbsolute()) {
            whole.set(0, new File(workingFolder.toAbsolutePath().toFile(), command.get(0)).getPath());
        }
        ProcessBuilder builder = new ProcessBuilder(whole)
                .directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("PYTHONUNBUFFERED", "1");
        try {
            return Programs.start(builder);
        } catch (IOException e) {
            throw new UserException(
                    Text.quote(command.get(0))
                            + " cannot be started. SpriteStage has no trainer of its own: install one, and give the whole path of its program.",
                    e);
        }
    }

    /** A trainer also counts the files that it loads, so only a count of the steps that were asked for is called training. */
    private static void report(String output, int steps, Progress progress) {
        COUNT.matcher(output).results().reduce((earlier, later) -> later).ifPresent(count -> {
            int total = Integer.parseInt(count.group(2));
            progress.report(
                    total == steps ? "Training" : "The trainer is working",
                    Math.min(total, Integer.parseInt(count.group(1))),
                    total);
        });
    }

    private static String tail(Path log) {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            long length = file.length();
            byte[] end = new byte[(int) Math.min(TAIL_BYTES, length)];
            file.seek(length - end.length);
            file.readFully(end);
            return new String(end, UTF_8).replaceAll("\\e\\[[\\d;]*[A-Za-z]", "");
        } catch (IOException e) {
            throw UserException.reading(log, e);
        }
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
