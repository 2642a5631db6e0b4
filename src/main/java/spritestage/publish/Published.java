package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.atproto.BlobRef;
import spritestage.atproto.Identity;
import spritestage.atproto.Repo;
import spritestage.atproto.Retries;
import spritestage.avatar.Avatar;
import spritestage.avatar.EmoteSheet;
import spritestage.avatar.Inference;
import spritestage.avatar.Lexicon;
import spritestage.avatar.SpriteRecord;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Png;
import spritestage.sheet.Emote;

/**
 * What an account holds now.
 *
 * @param stored null when the account has no avatar
 * @param blobs the blobs of the record that were asked for and that the server has, by CID
 * @param inference null when there is no record, or its image cannot be shown
 */
public record Published(
        Identity identity,
        Repo.@Nullable Stored stored,
        Map<String, Blob> blobs,
        @Nullable Inference inference) {
    /** Reads the record and all of its blobs, as a backup needs them. This needs no sign-in. */
    public static Published read(Repo repo, Progress progress) {
        return read(repo, BlobRef::allIn, progress);
    }

    /** Reads the record with its sprite sheet and the emotes that clients know. */
    public static Published readSprite(Repo repo, Progress progress) {
        return read(
                repo,
                record -> Stream.concat(
                                SpriteRecord.image(record).stream(),
                                Emote.Face.ALL.stream().flatMap(face -> SpriteRecord.emote(record, face).stream()))
                        .toList(),
                progress);
    }

    private static Published read(Repo repo, Function<JsonNode, Collection<BlobRef>> wanted, Progress progress) {
        Repo.Stored stored = readRecord(repo, "Reading the current avatar", progress);
        if (stored == null) {
            return new Published(repo.identity(), null, Map.of(), null);
        }
        Map<String, Blob> blobs = new LinkedHashMap<>();
        for (BlobRef ref : wanted.apply(stored.value())) {
            if (!blobs.containsKey(ref.cid())) {
                Retries.get("Downloading its images", progress, () -> repo.blob(ref))
                        .ifPresent(blob -> blobs.put(ref.cid(), blob));
            }
        }
        return new Published(
                repo.identity(), stored, blobs, infer(stored.value(), blobs).orElse(null));
    }

    static Repo.@Nullable Stored readRecord(Repo repo, String activity, Progress progress) {
        return Retries.get(activity, progress, () -> repo.record(Lexicon.COLLECTION, Lexicon.RECORD_KEY))
                .orElse(null);
    }

    static Optional<Inference> infer(JsonNode record, Map<String, Blob> blobs) {
        try {
            return image(record, blobs).map(blob -> Inference.of(record, Png.decode("The image", blob.bytes())));
        } catch (UserException e) {
            return Optional.empty(); // A broken avatar can still be backed up and replaced.
        }
    }

    public String uri() {
        return "at://" + identity.did() + "/" + Lexicon.COLLECTION + "/" + Lexicon.RECORD_KEY;
    }

    /** The record, or an empty object. */
    public JsonNode record() {
        return stored == null ? Json.object() : stored.value();
    }

    public Optional<Blob> image() {
        return image(record(), blobs);
    }

    /** Empty too if the server does not have it, or it is no PNG. */
    public Optional<EmoteSheet> emote(Emote.Face face) {
        try {
            return SpriteRecord.emote(record(), face)
                    .map(ref -> blobs.get(ref.cid()))
                    .map(blob -> EmoteSheet.read(blob.bytes()));
        } catch (UserException e) {
            return Optional.empty();
        }
    }

    public Optional<Avatar> avatar() {
        return Optional.ofNullable(inference).map(Inference::avatar);
    }

    /** The CIDs that the record refers to and that the server says it does not have. */
    public List<String> missingBlobs() {
        return BlobRef.allIn(record()).stream()
                .map(BlobRef::cid)
                .filter(cid -> !blobs.containsKey(cid))
                .distinct()
                .toList();
    }

    /** A line for each field that differs from what was read before. */
    public List<String> changesSince(Published earlier) {
        return stored == null ? List.of("the record was deleted") : Differences.between(earlier.record(), record());
    }

    public List<String> changesInWordsSince(Published earlier) {
        return stored == null ? List.of("The avatar was removed.") : Differences.inWords(earlier.record(), record());
    }

    private static Optional<Blob> image(JsonNode record, Map<String, Blob> blobs) {
        return SpriteRecord.image(record).map(ref -> blobs.get(ref.cid()));
    }
}
