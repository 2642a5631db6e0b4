package spritestage.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.account.Account;
import spritestage.avatar.Avatar;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.publish.Backup;
import spritestage.publish.Backups;
import spritestage.publish.Change;

/** Puts a backup back. */
@Command(
        name = "restore",
        description =
                "Puts back an avatar that SpriteStage replaced or removed. The one that it replaces is backed up in turn.",
        footer = {"%nExample:", "  spritestage restore --account name.bsky.social --list"})
final class RestoreCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "BACKUP",
            arity = "0..1",
            description = "A name from --list, or a backup's folder. Default: the newest.")
    private @Nullable String wanted;

    @Mixin
    private WriteFlags writeFlags;

    @Option(names = "--list", order = 10, description = "List the account's backups, the newest first.")
    private boolean list;

    @Mixin
    private NetworkFlags networkFlags;

    RestoreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Account account = networkFlags.find(writeFlags.account, terminal);
        Backups backups = terminal.accounts().backups();
        if (list) {
            List<Path> folders = backups.of(account.identity().did());
            folders.forEach(this::describe);
            if (folders.isEmpty()) {
                terminal.say("There is no backup of " + account.identity().name() + ".");
            }
            return;
        }
        Backup backup = backups.find(account.identity(), wanted);
        terminal.say("Restoring " + backup.folder());
        new AvatarWrite(terminal, writeFlags, account).carryOut((now, drop) -> Change.restoring(now, backup));
    }

    private void describe(Path folder) {
        try {
            Backup backup = Backup.read(folder);
            terminal.result(backup.name() + "  " + Text.quote(backup.cid()).replace("\"", "") + "  "
                    + backup.avatar().map(Avatar::describe).orElse("an image that cannot be shown"));
        } catch (UserException e) {
            terminal.warn(e.getMessage());
        }
    }
}
