package spritestage;

import spritestage.cli.Cli;
import spritestage.cli.Terminal;

/** Wires the front ends together. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(Terminal.system(), (files, options) -> EditorApplication.open(files, options), arguments));
    }
}
