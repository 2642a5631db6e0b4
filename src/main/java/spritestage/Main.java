package spritestage;

import spritestage.atproto.ProxySetup;
import spritestage.cli.Cli;
import spritestage.cli.Terminal;
import spritestage.ui.EditorApplication;

/** Wires the front ends together. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        ProxySetup.install(System.getenv());
        System.exit(Cli.run(Terminal.system(), EditorApplication::open, arguments));
    }
}
