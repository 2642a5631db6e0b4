package spritestage.avatar;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Sheet;

/**
 * An avatar made from a sheet, ready to send.
 *
 * @param source the record that the person says the art was made from
 * @param warnings where the picture may not be what the artist meant
 * @param leftOut what the sheet has that the record cannot hold
 */
public record ComposedAvatar(
        Avatar avatar, Blob blob, @Nullable String source, List<String> warnings, List<String> leftOut) {
    /** Composes the avatar, and checks the result against every limit of the lexicon. */
    public static ComposedAvatar of(Sheet sheet, AvatarSettings settings) {
        Optional.ofNullable(settings.name()).ifPresent(Lexicon::checkName);
        Optional.ofNullable(settings.source()).ifPresent(Lexicon::checkSource);
        List<String> warnings = new ArrayList<>();
        DirectionClips directions = new DirectionClips(sheet, warnings);
        Cells cells = switch (settings.layout()) {
            case STANDARD -> StandardLayout.arrange(sheet, settings, directions, warnings);
            case NATIVE ->
                NativeLayout.arrange(sheet, directions, warnings).enlarged(requireNonNullElse(settings.scale(), 1));
        };
        Lexicon.checkGeometry(cells.geometry());
        Pixels image = cells.draw(warnings);
        int speed = settings.speedMs() != null ? settings.speedMs() : walkSpeed(directions.meanStepMs(), warnings);
        Lexicon.checkSpeed(speed);
        Blob blob = Blob.of(Png.encode(image), Lexicon.MIME_TYPE);
        Lexicon.checkImageBytes(blob.size());
        return new ComposedAvatar(
                new Avatar(image, cells.geometry(), speed, settings.name()),
                blob,
                settings.source(),
                List.copyOf(warnings),
                Losses.of(sheet, cells));
    }

    private static int walkSpeed(double meanStepMs, List<String> warnings) {
        long wanted = Math.round(meanStepMs);
        int allowed = (int) Math.max(Lexicon.MIN_SPEED, Math.min(Lexicon.MAX_SPEED, wanted));
        if (allowed != wanted) {
            warnings.add("The walk's steps last " + wanted + " ms, and the record allows 50 to 2000, so it plays at "
                    + allowed + " ms.");
        }
        return allowed;
    }
}
