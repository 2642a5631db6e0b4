package spritestage.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spritestage.app.open.Opened;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.Lexicon;
import spritestage.avatar.StillMotion;
import spritestage.message.UserException;

/** The options that shape an avatar. Each overrides what a project has saved. */
final class AvatarFlags {
    @Option(
            names = "--layout",
            paramLabel = "standard|native",
            order = 50,
            description = "The avatar's layout: 3×4 cells of 48×48, or the sheet's own cells. Default: standard.")
    private AvatarSettings.@Nullable Layout layout;

    @Option(names = "--name", paramLabel = "TEXT", order = 51, description = "The character's name.")
    private @Nullable String name;

    @Option(
            names = "--speed",
            paramLabel = "MS",
            order = 52,
            description = "The time of each step, from 50 to 2000. Default: the walk's.")
    private @Nullable Integer speed;

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 53,
            description =
                    "Enlarge the art this many times, from 1 to 16. For an avatar, the default is whatever fills the cells.")
    private @Nullable Integer scale;

    @Option(
            names = "--source",
            paramLabel = "AT-URI",
            order = 54,
            description = "The record that the art was made from.")
    private @Nullable String source;

    @Option(
            names = "--motion",
            paramLabel = "waddle|bob|none",
            order = 55,
            description = "The movement that is added to art which has none. Default: waddle.")
    private @Nullable StillMotion motion;

    @Option(
            names = "--emotes",
            negatable = true,
            order = 56,
            description =
                    "Include the emote sheets. An export writes each as emotes/NAME.png. Default: as the project says, or no.")
    private @Nullable Boolean emotes;

    @Nullable
    Integer scale() {
        return scale;
    }

    Opened applyTo(Opened opened) {
        Optional.ofNullable(name).ifPresent(Lexicon::checkName);
        Optional.ofNullable(speed).ifPresent(Lexicon::checkSpeed);
        Optional.ofNullable(source).ifPresent(Lexicon::checkSource);
        if (scale != null && (scale < 1 || scale > AvatarSettings.MAX_SCALE)) {
            throw new UserException(
                    "The scale is " + scale + ". Choose one from 1 to " + AvatarSettings.MAX_SCALE + ".");
        }
        AvatarSettings saved = opened.document().avatar();
        return opened.withDocument(opened.document()
                .withAvatar(new AvatarSettings(
                        requireNonNullElse(layout, saved.layout()),
                        name != null ? name : saved.name(),
                        speed != null ? speed : saved.speedMs(),
                        scale != null ? scale : saved.scale(),
                        source != null ? source : saved.source(),
                        requireNonNullElse(motion, saved.motion()),
                        saved.cells(),
                        saved.emotes()
                                .including(requireNonNullElse(
                                        emotes, saved.emotes().included())))));
    }
}
