package spritestage.cli;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spritestage.app.account.PublishedCharacters;
import spritestage.app.open.AvatarArt;
import spritestage.app.open.Opened;
import spritestage.avatar.ComposedAvatar;
import spritestage.publish.Change;

/** Publishes a sheet as an account's avatar. */
@Command(
        name = "publish",
        description = {
            "Writes the sheet to actor.rpg.sprite/self, and prints the record's AT-URI.",
            "It uses SPRITESTAGE_APP_PASSWORD, or the sign-in from 'login', or asks. A password is never stored."
        },
        footer = {"%nExample:", "  spritestage publish hero.json --account name.bsky.social --name Hero"})
final class PublishCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            preprocessor = Wildcards.class,
            paramLabel = "FILE",
            description = "A project, a sheet, or a folder of frames.")
    private Path file;

    @Mixin
    private WriteFlags writeFlags;

    @Option(names = "--drop-emotes", order = 10, description = "Remove the old avatar's emotes.")
    private boolean dropEmotes;

    @Mixin
    private NetworkFlags networkFlags;

    @Mixin
    private AvatarFlags avatarFlags;

    @Mixin
    private ImportFlags importFlags;

    PublishCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Opened opened = avatarFlags.applyTo(importFlags.readForAvatar(List.of(file), terminal));
        terminal.requireWhole(opened);
        ComposedAvatar composed = AvatarArt.compose(opened.whole(), terminal.progress());
        terminal.sayLosses(composed.warnings(), composed.leftOut());
        new AvatarWrite(terminal, writeFlags, networkFlags.find(writeFlags.account, terminal))
                .carryOut((now, drop) -> Change.publishing(now, composed, drop || dropEmotes, Instant.now()));
        if (!writeFlags.dryRun) {
            new PublishedCharacters(terminal.folders())
                    .keep(opened.document(), composed.avatar())
                    .ifPresent(terminal::warn);
        }
    }
}
