package spritestage;

import spritestage.atproto.ProxySetup;
import spritestage.cli.Cli;
import spritestage.cli.Terminal;
import spritestage.cli.WindowsArguments;
import spritestage.io.system.OperatingSystem;
import spritestage.ui.EditorApplication;

/** Wires the front ends together. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        ProxySetup.install(System.getenv());
        // On Windows, Java would otherwise drop the quotes inside an argument that it gives to another program.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        String[] whole = OperatingSystem.current() == OperatingSystem.WINDOWS
                ? WindowsArguments.insteadOf(arguments)
                : arguments;
        System.exit(Cli.run(Terminal.system(), EditorApplication::open, whole));
    }
}
