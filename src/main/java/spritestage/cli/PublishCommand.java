package spritestage.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.Account;
import spritestage.atproto.AccountName;
import spritestage.atproto.Identity;
import spritestage.atproto.Network;
import spritestage.avatar.Bake;
import spritestage.document.Document;
import spritestage.io.Progress;
import spritestage.io.UserException;
import spritestage.io.UserFolders;
import spritestage.publish.Change;

/** Publishes a sheet as an account's avatar. */
@Command(
        name = "publish",
        description = {
            "Writes the sheet to actor.rpg.sprite/self, and prints the record's AT-URI.",
            "The app password comes from SPRITESTAGE_APP_PASSWORD, or is asked for. It is never stored."
        },
        footer = {"%nExample:", "  spritestage publish hero.json --account name.bsky.social --name Hero"})
final class PublishCommand implements Runnable {
    private static final String PASSWORD = "SPRITESTAGE_APP_PASSWORD";

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A project, a sheet, or a folder of frames.")
    private Path file;

    @Option(names = "--account", required = true, paramLabel = "ACCOUNT", order = 1, description = "A handle or a DID.")
    private String accountName;

    @Option(names = "--dry-run", order = 2, description = "Show the change, and write nothing.")
    private boolean dryRun;

    @Option(names = "--yes", order = 3, description = "Replace an existing avatar without asking.")
    private boolean yes;

    @Option(names = "--drop-emotes", order = 4, description = "Remove the old avatar's emotes.")
    private boolean dropEmotes;

    @Option(
            names = "--pds",
            paramLabel = "URL",
            order = 5,
            description = "The account's server, which is then not looked up.")
    private String pds = "";

    @Option(names = "--plc", paramLabel = "URL", order = 6, description = "Another PLC directory.")
    private String plc = "";

    @Option(names = "--dns", paramLabel = "HOST:PORT", order = 7, description = "Another name server.")
    private String dns = "";

    @Mixin
    private AvatarFlags avatarFlags;

    @Mixin
    private ImportFlags importFlags;

    PublishCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Document document =
                avatarFlags.applyTo(importFlags.open(file, terminal)).whole();
        Bake bake = Bake.of(document.sheet(), document.avatar());
        terminal.sayLosses(bake.warnings(), bake.leftOut());
        Account account = Account.find(accountName, Network.of(pds, plc, dns), Progress.NONE);
        Change change = account.plan(bake, dropEmotes);
        String uri = account.published().uri();
        if (dryRun) {
            terminal.result((change.replaces() ? "Would replace " : "Would create ") + uri);
            change.describe().forEach(line -> terminal.result("  " + line));
            return;
        }
        if (change.replaces() && !yes) {
            confirm(change);
        }
        Identity identity = account.published().identity();
        account.publish(change, password(identity), UserFolders.from(terminal.environment()), Progress.NONE)
                .ifPresent(backup -> terminal.say("The old avatar is backed up in " + backup));
        terminal.result(uri);
    }

    private void confirm(Change change) {
        AccountName name = change.before().identity().name();
        Terminal.Prompter prompter = terminal.prompter();
        if (prompter == null) {
            throw new UserException(
                    name
                            + " already has an avatar, and there is no terminal to ask on. Add --yes to replace it, or --dry-run to see the change.");
        }
        change.describe().forEach(line -> terminal.say("  " + line));
        if (!prompter.line("Replace the avatar of " + name + "? A backup is kept. [y/N] ")
                .strip()
                .matches("(?i)y(es)?")) {
            throw new UserException("Nothing was published.");
        }
    }

    private String password(Identity identity) {
        String password = terminal.environment().getOrDefault(PASSWORD, "");
        Terminal.Prompter prompter = terminal.prompter();
        if (password.isEmpty() && prompter != null) {
            password = prompter.secret("App password for " + identity.name() + " at "
                    + identity.pds().getAuthority() + ": ");
        }
        if (password.isEmpty()) {
            throw new UserException(
                    "Publishing needs an app password. Make one in the account's settings, and put it in " + PASSWORD
                            + ".");
        }
        return password;
    }
}
