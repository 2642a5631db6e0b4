package spritestage.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spritestage.publish.Change;

/** Removes an account's avatar. */
@Command(
        name = "unpublish",
        description = {
            "Backs up the account's avatar, and removes it. 'restore' puts it back.",
            "It signs in as 'publish' does."
        },
        footer = {"%nExample:", "  spritestage unpublish --account name.bsky.social"})
final class UnpublishCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private WriteFlags writeFlags;

    @Mixin
    private NetworkFlags networkFlags;

    UnpublishCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        new AvatarWrite(terminal, writeFlags, networkFlags.find(writeFlags.account, terminal))
                .carryOut((now, drop) -> Change.removing(now));
    }
}
