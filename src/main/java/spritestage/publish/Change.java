package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.atproto.BlobRef;
import spritestage.atproto.Repo;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.Lexicon;
import spritestage.avatar.SpriteRecord;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Emote;

/**
 * What a publish, a restore or a removal would do: the record that it would write over what is there.
 *
 * @param record a missing node for a removal
 * @param uploads the blobs of that record which the server does not have
 * @param oldEmotes whether any emote is left over from the record that it replaces
 */
public record Change(Published before, JsonNode record, List<Blob> uploads, boolean oldEmotes) {
    /** The record is checked against the lexicon, with whatever it keeps of the old one. */
    public static Change publishing(Published before, ComposedAvatar composed, boolean dropEmotes, Instant now) {
        Blob kept = before.avatar()
                .filter(current -> current.image().equals(composed.avatar().image()))
                .flatMap(current -> before.image())
                .filter(blob -> blob.size() <= Lexicon.MAX_IMAGE_BYTES)
                .orElse(null);
        Map<Emote.Face, Blob> emotes = new TreeMap<>();
        composed.emotes()
                .forEach((face, sheet) -> emotes.put(
                        face,
                        before.emote(face)
                                .filter(old -> old.image().equals(sheet.image()))
                                .orElse(sheet)
                                .blob()));
        JsonNode record = SpriteRecord.over(before.record(), composed, kept, emotes, dropEmotes, now);
        Lexicon.check(record);
        Map<String, Blob> uploads = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(composed.blob()).filter(blob -> kept == null),
                        emotes.values().stream()
                                .filter(blob ->
                                        !before.blobs().containsKey(blob.ref().cid())))
                .forEach(blob -> uploads.put(blob.ref().cid(), blob));
        return new Change(
                before,
                record,
                List.copyOf(uploads.values()),
                !emotes.values().stream()
                        .map(blob -> blob.ref().cid())
                        .toList()
                        .containsAll(SpriteRecord.emoteCids(record)));
    }

    /** The saved record goes back exactly as it was, which gives it its old CID. */
    public static Change restoring(Published before, Backup backup) {
        if (!backup.did().equals(before.identity().did())) {
            throw UserException.in(
                    backup.folder(),
                    "is a backup of " + Text.quote(backup.account()) + ", not of "
                            + before.identity().name() + ". Choose one of that account's own.");
        }
        return new Change(
                before,
                backup.record(),
                backup.blobs().values().stream()
                        .filter(blob -> !before.blobs().containsKey(blob.ref().cid()))
                        .toList(),
                false);
    }

    /** The record is deleted, and the server then deletes its blobs. */
    public static Change removing(Published before) {
        return new Change(before, MissingNode.getInstance(), List.of(), false);
    }

    public boolean removes() {
        return record.isMissingNode();
    }

    public boolean replaces() {
        return before.stored() != null;
    }

    public boolean changesNothing() {
        return isDoneIn(before.stored());
    }

    /** Whether an account that holds this record, or with null none, is as the change would leave it. */
    boolean isDoneIn(Repo.@Nullable Stored stored) {
        return stored == null ? removes() : stored.value().equals(record);
    }

    /** Whether emotes that were drawn for the old character would stay beside a new one. */
    public boolean keepsOldEmotes() {
        return hasNewImage() && oldEmotes;
    }

    /** The change, a line for each field that differs. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>(Differences.between(before.record(), record));
        if (!hasNewImage()) {
            lines.add("spriteSheet: unchanged");
        }
        if (keepsOldEmotes()) {
            lines.add("emotes: kept, though they show the old character");
        }
        return lines;
    }

    /** The same in sentences, for someone who does not know the record's fields. */
    public List<String> inWords() {
        List<String> sentences = new ArrayList<>(Differences.inWords(before.record(), record));
        if (!hasNewImage()) {
            sentences.add(0, "The picture stays as it is.");
        }
        return sentences;
    }

    private boolean hasNewImage() {
        return !SpriteRecord.image(record)
                .map(BlobRef::cid)
                .equals(SpriteRecord.image(before.record()).map(BlobRef::cid));
    }
}
