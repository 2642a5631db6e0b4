package spritestage.avatar;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.message.Message;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Emote;
import spritestage.sheet.Sheet;

/**
 * An avatar made from a sheet, ready to send.
 *
 * @param source the record that the person says the art was made from
 * @param firstName the name that it takes when it is the account's first and has none
 * @param warnings where the picture may not be what the artist meant
 * @param leftOut what the sheet has that the record cannot hold
 * @param emotes each a whole standard sheet
 */
public record ComposedAvatar(
        Avatar avatar,
        Blob blob,
        @Nullable String source,
        @Nullable String firstName,
        List<Message> warnings,
        List<String> leftOut,
        Map<Emote.Face, EmoteSheet> emotes) {
    /** The time of a step when the art has no walk to take it from. */
    private static final int STILL_STEP_MS = 200;

    /** Composes the avatar, and checks the result against every limit of the lexicon. */
    public static ComposedAvatar of(Sheet sheet, AvatarSettings settings) {
        Optional.ofNullable(settings.name()).ifPresent(Lexicon::checkName);
        Optional.ofNullable(settings.source()).ifPresent(Lexicon::checkSource);
        boolean standard = settings.layout() == AvatarSettings.Layout.STANDARD;
        SheetReading.Result reading = SheetReading.of(sheet);
        boolean asRead = standard || reading.rearranged();
        Sheet used = asRead ? reading.sheet() : sheet;
        List<Message> warnings = new ArrayList<>(asRead ? reading.notes() : List.of());
        DirectionClips directions = new DirectionClips(used);
        Cells cells = standard
                ? StandardLayout.arrange(used, settings, directions, warnings)
                : NativeLayout.arrange(used, directions, warnings).enlarged(requireNonNullElse(settings.scale(), 1));
        directions.borrowing().ifPresent(borrowing -> warnings.add(0, borrowing));
        Lexicon.checkGeometry(cells.geometry());
        Pixels image = cells.draw(warnings);
        // Clients play four steps for each cycle of the standard layout.
        double stepMs = standard ? directions.meanCycleMs().orElse(4 * STILL_STEP_MS) / 4 : directions.meanStepMs();
        int speed = settings.speedMs() != null ? settings.speedMs() : walkSpeed(stepMs, warnings);
        Lexicon.checkSpeed(speed);
        Blob blob = Blob.of(Png.encode(image), Lexicon.MIME_TYPE);
        Lexicon.checkImageBytes(blob.size());
        return new ComposedAvatar(
                new Avatar(image, cells.geometry(), speed, settings.name()),
                blob,
                settings.source(),
                null,
                List.copyOf(warnings),
                Losses.of(sheet, cells),
                Map.of());
    }

    /** A name that the record cannot hold is not used. */
    public ComposedAvatar withFirstName(String name) {
        return Usage.ofName(name).stream().anyMatch(Usage::isPast)
                ? this
                : new ComposedAvatar(avatar, blob, source, name, warnings, leftOut, emotes);
    }

    public ComposedAvatar withEmotes(Map<Emote.Face, Pixels> sheets, List<Message> more) {
        Map<Emote.Face, EmoteSheet> encoded = new TreeMap<>();
        sheets.forEach((face, image) -> encoded.put(face, EmoteSheet.of(image)));
        return new ComposedAvatar(
                avatar,
                blob,
                source,
                firstName,
                Stream.concat(warnings.stream(), more.stream()).toList(),
                leftOut,
                Collections.unmodifiableMap(encoded));
    }

    /** The emotes' sheets as they are sent. */
    public Map<Emote.Face, Blob> emoteBlobs() {
        Map<Emote.Face, Blob> blobs = new TreeMap<>();
        emotes.forEach((face, sheet) -> blobs.put(face, sheet.blob()));
        return blobs;
    }

    private static int walkSpeed(double stepMs, List<Message> warnings) {
        long wanted = Math.round(stepMs);
        int allowed = (int) Math.max(Lexicon.MIN_SPEED, Math.min(Lexicon.MAX_SPEED, wanted));
        if (allowed != wanted) {
            warnings.add(Message.of("To keep the walk's pace each step would last " + wanted
                    + " ms, and the record allows 50 to 2000, so it plays at " + allowed + " ms."));
        }
        return allowed;
    }
}
