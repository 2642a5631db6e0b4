package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spritestage.app.account.Pull;
import spritestage.app.open.UnsavedArt;
import spritestage.atproto.AccountName;

/** Fetches anyone's sprite as a project. */
@Command(
        name = "pull",
        description =
                "Fetches an account's sprite as a project with direction clips, and its image. It needs no sign-in.",
        footer = {"%nExample:", "  spritestage pull name.bsky.social --out sprites"})
final class PullCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "ACCOUNT", description = "A handle or a DID.")
    private String accountName;

    @Mixin
    private OutputFlags output;

    @Mixin
    private NetworkFlags networkFlags;

    PullCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Path unused = output.folder();
        String stem = output.stem(AccountName.parse(accountName).value());
        Path project = output.project(stem);
        Pull pull = Pull.of(networkFlags.find(accountName, terminal), stem, terminal.progress());
        List<Path> files = UnsavedArt.saveWithProject(pull.opened(), project, terminal.folders());
        pull.notes().forEach(terminal::warn);
        pull.character()
                .ifPresent(character -> terminal.say("It was published from this machine, and its character is kept as "
                        + character.skin() + ". Open that to edit it."));
        files.forEach(file -> terminal.result(file.toString()));
    }
}
