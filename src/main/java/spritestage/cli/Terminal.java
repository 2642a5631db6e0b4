package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.jna.platform.win32.Wincon;
import java.io.Console;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import spritestage.app.account.Accounts;
import spritestage.app.generate.ServiceKeys;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.io.files.FileNames;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.OperatingSystem;
import spritestage.io.system.UserFolders;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Where a command writes, what it can ask, and the environment that it runs in. */
public record Terminal(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Map<String, String> environment,
        @Nullable Prompter prompter) {
    /** Asks a person. There is none when a script runs the command. */
    public interface Prompter {
        String line(String question);

        String secret(String question);
    }

    public static Terminal system() {
        return new Terminal(
                System.in,
                writer(System.out, Wincon.STD_OUTPUT_HANDLE),
                writer(System.err, Wincon.STD_ERROR_HANDLE),
                System.getenv(),
                ConsolePrompter.ifAttached());
    }

    /** Files and pipes get UTF-8 on every system. */
    private static PrintWriter writer(PrintStream stream, int numberOnWindows) {
        Optional<Writer> console = OperatingSystem.current() == OperatingSystem.WINDOWS
                ? WindowsConsole.of(numberOnWindows)
                : Optional.empty();
        return console.map(text -> new PrintWriter(text, true)).orElseGet(() -> new PrintWriter(stream, true, UTF_8));
    }

    UserFolders folders() {
        return UserFolders.from(environment);
    }

    ServiceKeys keys() {
        return new ServiceKeys(Keychain.system(), environment);
    }

    Accounts accounts() {
        return new Accounts(folders(), Keychain.system());
    }

    /** Writes a command's files, and says what was left or cleared away. {@code force} allows for other projects' art. */
    void write(Output output, boolean force) {
        GuardedWriter.Plan done = Interrupts.cancelling(
                "Nothing was changed.", () -> GuardedWriter.of(folders()).write(output, art -> force, waits()));
        done.warnings().forEach(this::warn);
        if (!done.removed().isEmpty()) {
            say("Removed what an earlier export left: " + FileNames.quoteAll(done.removed()) + ".");
        }
    }

    /** Says only what has no known length, such as a wait for another writer. */
    Progress waits() {
        Progress said = progress();
        return (activity, fraction) -> {
            if (fraction < 0) {
                said.show(activity, fraction);
            }
        };
    }

    /** Says each activity once, as it begins. */
    Progress progress() {
        AtomicReference<String> last = new AtomicReference<>("");
        return (activity, fraction) -> {
            if (!activity.equals(last.getAndSet(activity))) {
                say(activity + "…");
            }
        };
    }

    /** One line of a result, for standard output. Text from files and servers cannot steer the terminal. */
    void result(String text) {
        out.println(Text.oneLine(text));
    }

    /** One line of a message or of progress, for standard error. */
    void say(String text) {
        err.println(Text.oneLine(text));
    }

    void error(UserException failure) {
        List<String> lines = failure.lines().stream().map(RemedyFlags::added).toList();
        say("error: " + lines.get(0));
        lines.stream().skip(1).forEach(this::say);
    }

    /** Fails if a result could not be written, as on a full disk or to a closed pipe. */
    void requireResultsWritten() {
        if (out.checkError()) {
            throw new UserException(
                    "Standard output cannot be written, so the result is lost or cut short. Check the disk or the pipe that it goes to.");
        }
    }

    void warn(String text) {
        say("warning: " + text);
    }

    /** Fails if some of the art could not be read, and otherwise prints the document's warnings. */
    void requireWhole(Opened opened) {
        opened.whole().problems().forEach(problem -> warn(RemedyFlags.added(problem.asMessage())));
    }

    /** With {@code strict}, a warning fails too. */
    void requireWhole(Opened opened, boolean strict) {
        requireWhole(opened);
        int warnings = opened.document().problems().size();
        if (strict && warnings > 0) {
            throw UserException.in(
                    opened.file(),
                    "has " + Text.count(warnings, "warning")
                            + ", so nothing was written. Put that right, or leave out --strict.");
        }
    }

    void sayLosses(List<Message> warnings, List<String> leftOut) {
        warnings.stream().map(RemedyFlags::added).forEach(this::warn);
        if (!leftOut.isEmpty()) {
            say("The format cannot hold: " + String.join("; ", leftOut) + ".");
        }
    }

    private record ConsolePrompter(Console console) implements Prompter {
        @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, 21 and 25; the check below covers 22 to 24.
        static @Nullable Prompter ifAttached() {
            Console console = System.console();
            return console != null && isTerminal(console) ? new ConsolePrompter(console) : null;
        }

        private static boolean isTerminal(Console console) {
            try {
                return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException beforeJava22) {
                return true;
            }
        }

        @Override
        public String line(String question) {
            return requireNonNullElse(console.readLine("%s", question), "");
        }

        @Override
        public String secret(String question) {
            return new String(requireNonNullElse(console.readPassword("%s", question), new char[0]));
        }
    }
}
