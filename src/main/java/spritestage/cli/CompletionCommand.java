package spritestage.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model;
import picocli.CommandLine.Spec;

/** Prints the script that completes commands and options in a shell. */
@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in Bash and Zsh.",
        footer = {"%nExample:", "  source <(spritestage completion)"})
final class CompletionCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private Model.CommandSpec spec;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.out().print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    }
}
