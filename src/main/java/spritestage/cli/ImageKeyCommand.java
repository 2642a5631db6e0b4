package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spritestage.app.generate.ServiceKeys;
import spritestage.generate.service.Server;
import spritestage.message.UserException;

/** Keeps an image service's key in the keychain. */
@Command(
        name = "image-key",
        description =
                "Puts your key for an image service in the keychain. It is asked for, or read from standard input.",
        footer = {"%nExample:", "  spritestage image-key --provider gemini"})
final class ImageKeyCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private ServerFlags flags;

    @Option(names = "--forget", order = 21, description = "Take the key out of the keychain.")
    private boolean forget;

    ImageKeyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Server server = flags.server("");
        if (!server.provider().isHosted()) {
            throw new UserException("A local server takes no key.");
        }
        if (forget) {
            terminal.keys().forget(server);
            terminal.result("There is now no key for " + server.origin() + ".");
        } else if (terminal.keys().keep(server, typed(server))) {
            terminal.result("The key is in the keychain, and goes only to " + server.origin() + ".");
        } else {
            throw new UserException("There is no keychain here, or it is locked, so the key was not kept. Set "
                    + ServiceKeys.VARIABLE + " when you generate.");
        }
    }

    private String typed(Server server) {
        Terminal.Prompter prompter = terminal.prompter();
        try {
            return prompter == null
                    ? new String(terminal.in().readNBytes(4096), UTF_8)
                    : prompter.secret("Key for " + server.origin() + ": ");
        } catch (IOException e) {
            throw new UserException(
                    "Standard input cannot be read (" + UserException.reason(e) + "). Pipe the key in again.", e);
        }
    }
}
