package spritestage.io.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.message.UserException;

/** Another program, whose output goes to a file. Closing this, or quitting, stops it and all that it started. */
public final class LoggedProcess implements AutoCloseable {
    private static final int TAIL_BYTES = 8192;
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Pattern COLOUR_CODES = Pattern.compile("\\e\\[[\\d;]*[A-Za-z]");

    private final Process process;
    private final Path log;
    private final Thread atExit = new Thread(this::stop);

    /** What it has started, which may outlive it. */
    private final Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();

    /** A program with a relative path is looked for from the working folder. */
    public LoggedProcess(List<String> command, Path workingFolder, Path log) throws IOException {
        this.log = log;
        List<String> whole = new ArrayList<>(command);
        // Windows would look from our own folder.
        if (command.get(0).matches(".*[/\\\\].*") && !new File(command.get(0)).isAbsolute()) {
            whole.set(0, new File(workingFolder.toAbsolutePath().toFile(), command.get(0)).getPath());
        }
        ProcessBuilder builder = new ProcessBuilder(whole)
                .directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("PYTHONUNBUFFERED", "1");
        process = Programs.start(builder);
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** Waits up to this long, unless the work is cancelled, and returns whether the program has ended. */
    public boolean endsWithin(Duration time) {
        process.descendants().forEach(started::add);
        try {
            return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    public int exitCode() {
        return process.exitValue();
    }

    /** The last few kilobytes of its output, as lines that are not blank. */
    public List<String> lastLines() {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            long length = file.length();
            byte[] end = new byte[(int) Math.min(TAIL_BYTES, length)];
            file.seek(length - end.length);
            file.readFully(end);
            return COLOUR_CODES
                    .matcher(new String(end, UTF_8))
                    .replaceAll("")
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw UserException.reading(log, e);
        }
    }

    @Override
    public void close() {
        stop();
        if (atExit.getState() == Thread.State.NEW) {
            Runtime.getRuntime().removeShutdownHook(atExit);
        }
    }

    /** By asking, and after a moment by force. */
    private void stop() {
        List<ProcessHandle> all = Stream.of(Stream.of(process.toHandle()), process.descendants(), started.stream())
                .flatMap(handles -> handles)
                .toList();
        all.forEach(ProcessHandle::destroy);
        process.onExit()
                .completeOnTimeout(process, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        all.forEach(ProcessHandle::destroyForcibly);
    }
}
