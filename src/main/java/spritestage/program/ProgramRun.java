package spritestage.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import spritestage.io.files.FileNames;
import spritestage.io.system.LoggedProcess;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;

/** One run of a program, in a scratch folder that lasts until this is closed. A program that takes too long or writes too much is stopped. */
public final class ProgramRun implements AutoCloseable {
    public static final int MOST_MEGABYTES = 256;
    public static final int MOST_FILES = 20_000;

    private static final Duration POLL = Duration.ofMillis(100);
    private static final int LINES_OF_A_FAILURE = 3;

    private final ArtProgram program;
    private final Path scratch;
    private int exitCode;
    private List<String> output = List.of();

    private ProgramRun(ArtProgram program) {
        this.program = program;
        try {
            scratch = Files.createTempDirectory("spritestage-").toRealPath();
            Files.createDirectory(out());
        } catch (IOException e) {
            throw new UserException(
                    "No scratch folder can be made (" + UserException.reason(e)
                            + "). Check the system's folder for temporary files.",
                    e);
        }
    }

    /** Runs the program of a file to its end, if it may. {@code used} is told of its inputs, even if it is not run. */
    public static ProgramRun of(
            Path file, ProgramKind kind, ProgramAccess access, Consumer<Path> used, Progress progress) {
        String what = file + ": is "
                + (kind == ProgramKind.PXL
                        ? "a pxl program"
                        : kind == ProgramKind.PAINTED
                                ? "a program that paints a sheet"
                                : "a command that makes a sheet");
        ProgramTools tools = access.tools()
                .orElseThrow(() -> new NotRunException(
                        new Message(
                                what
                                        + ", and no program is run from here. A person can open it in the editor, agree to run it, and save it as a project.",
                                Remedy.NONE),
                        null));
        ArtProgram program = ArtProgram.of(file, kind, tools);
        program.inputs().forEach(used);
        if (!access.allows(program)) {
            throw new NotRunException(
                    new Message(
                            what + ", and runs only if you agree. " + program.describe()
                                    + ". Agree only if you trust it.",
                            Remedy.RUN_PROGRAM),
                    program);
        }
        progress.report("Running " + FileNames.name(file));
        ProgramRun run = new ProgramRun(program);
        try {
            access.supervise(program, () -> run.start(tools));
            return run;
        } catch (RuntimeException | Error e) {
            run.close();
            throw e;
        }
    }

    /** The folder that the program wrote in. */
    public Path out() {
        return scratch.resolve("out");
    }

    /** Refuses a program that failed, with the line of its output that names a place in its own files, or else the last lines. */
    public void requireSuccess() {
        if (exitCode == 0) {
            return;
        }
        String names = program.inputs().stream()
                .map(FileNames::name)
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        Pattern place = Pattern.compile("(" + names + ")(?::|\", line )(\\d+)");
        // A Python traceback ends with the innermost place, and others start with it.
        boolean innermostLast = output.stream().anyMatch(line -> line.startsWith("Traceback"));
        String where = output.stream()
                .flatMap(line -> place.matcher(line).results())
                .reduce((first, later) -> innermostLast ? later : first)
                .map(found -> program.inputs().stream()
                                .filter(input -> FileNames.name(input).equals(found.group(1)))
                                .findFirst()
                                .orElseThrow()
                        + ": line " + found.group(2))
                .orElse(program.file().toString());
        List<String> telling = output.stream()
                .filter(line -> !line.matches("\\s+at .*|Node\\.js v.*|[\\s^~]*"))
                .toList();
        String said = telling.stream()
                .filter(line -> line.matches("(?i).{0,40}\\b\\w*(error|exception)\\b.*"))
                .reduce((first, last) -> last)
                .orElse(String.join(
                        " ", telling.subList(Math.max(0, telling.size() - LINES_OF_A_FAILURE), telling.size())));
        throw new UserException(where + ": the program failed with exit code " + exitCode
                + (said.isBlank() ? "" : " (" + Text.oneLine(StringUtils.abbreviate(said.strip(), 500)) + ")")
                + ". Mend it there.");
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder()).forEach(AtomicFiles::deleteIfPossible);
        } catch (IOException | UncheckedIOException e) {
            AtomicFiles.deleteIfPossible(scratch); // The system clears its temporary files in time.
        }
    }

    private void start(ProgramTools tools) {
        List<String> command = program.command().stream()
                .map(word -> word.replace(ArtProgram.OUT, out().toString()))
                .toList();
        boolean painted = program.kind() == ProgramKind.PAINTED;
        if (painted) {
            Painter.unpack(tools);
        }
        await(command);
        if (painted && exitCode == Painter.BAD_OPTION) {
            await(command.stream()
                    .map(word -> word.equals(Painter.PERMISSION) ? Painter.OLD_PERMISSION : word)
                    .toList());
            if (exitCode == Painter.BAD_OPTION) {
                throw needsNode();
            }
        }
    }

    private void await(List<String> command) {
        long deadline = System.nanoTime() + program.timeLimit().toNanos();
        try (LoggedProcess process = new LoggedProcess(command, program.folder(), scratch.resolve("log"))) {
            for (boolean ended = false; !ended; ) {
                ended = process.endsWithin(POLL);
                requireModest();
                if (!ended && System.nanoTime() > deadline) {
                    throw UserException.in(
                            program.file(),
                            "ran for more than "
                                    + Text.count(program.timeLimit().toSeconds(), "second")
                                    + ", and was stopped. Look for a loop with no end"
                                    + (program.kind() == ProgramKind.COMMAND ? ", or give it more \"seconds\"." : "."));
                }
            }
            exitCode = process.exitCode();
            output = process.lastLines();
        } catch (IOException e) {
            throw program.kind() != ProgramKind.COMMAND
                    ? needsNode()
                    : new NotRunException(
                            Message.of(
                                    program.file() + ": its program, " + Text.quote(command.get(0))
                                            + ", cannot be started. Install it, or give its whole path there. Each word of the command is an item of its own."),
                            null);
        }
    }

    private void requireModest() {
        try (Stream<Path> files = Files.walk(scratch)) {
            LongSummaryStatistics sizes = files.limit(MOST_FILES + 1)
                    .mapToLong(file -> file.toFile().length())
                    .summaryStatistics();
            if (sizes.getCount() > MOST_FILES || sizes.getSum() > (long) MOST_MEGABYTES << 20) {
                throw UserException.in(
                        program.file(),
                        "wrote more than " + MOST_MEGABYTES + " MB or " + Text.count(MOST_FILES, "file")
                                + ", its printing included, and was stopped. Have it write only the sheet.");
            }
        } catch (IOException | UncheckedIOException e) {
            Progress.stopIfCancelled(); // The folder is changing as we look, which the next look will see.
        }
    }

    private NotRunException needsNode() {
        return new NotRunException(
                Message.of(
                        program.file() + ": needs Node 20.7 or newer, and "
                                + Text.quote(program.command().get(0))
                                + " is missing or older. Install it from nodejs.org, or give its path as \"node\" in the settings."),
                null);
    }
}
