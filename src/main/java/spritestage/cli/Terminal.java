package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import spritestage.app.Accounts;
import spritestage.atproto.oauth.Keychain;
import spritestage.io.Progress;
import spritestage.io.Text;
import spritestage.io.UserFolders;

/** Where a command writes, what it can ask, and the environment that it runs in. */
public record Terminal(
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
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                System.getenv(),
                ConsolePrompter.ifAttached());
    }

    UserFolders folders() {
        return UserFolders.from(environment);
    }

    Accounts accounts() {
        return new Accounts(folders(), Keychain.system());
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

    /** A result, for standard output. Text from files and servers cannot steer the terminal. */
    void result(String text) {
        out.println(Text.printable(text));
    }

    /** A message or progress, for standard error. */
    void say(String text) {
        err.println(Text.printable(text));
    }

    void warn(String text) {
        say("warning: " + text);
    }

    void sayLosses(List<String> warnings, List<String> leftOut) {
        warnings.forEach(this::warn);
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
