package spritestage.cli;

import com.sun.jna.NativeLibrary;
import com.sun.jna.platform.win32.Shell32Util;
import java.util.List;
import java.util.Optional;

/** The arguments as Windows has them. Java's launchers pass them through the ANSI code page, which loses other letters. */
public final class WindowsArguments {
    private WindowsArguments() {}

    public static String[] insteadOf(String[] fromJava) {
        String line = NativeLibrary.getInstance("kernel32")
                .getFunction("GetCommandLineW")
                .invokePointer(new Object[0])
                .getWideString(0);
        return ours(List.of(Shell32Util.CommandLineToArgv(line)), System.getProperty("jpackage.app-path") != null)
                .map(words -> words.toArray(String[]::new))
                .orElse(fromJava);
    }

    /** The words that follow our own launcher, or {@code java … -jar FILE}. Nothing, if Java was started in some other way. */
    static Optional<List<String>> ours(List<String> words, boolean ownLauncher) {
        int jar = words.indexOf("-jar");
        return ownLauncher || jar > 0
                ? Optional.of(words.subList(ownLauncher ? 1 : jar + 2, words.size()))
                : Optional.empty();
    }
}
