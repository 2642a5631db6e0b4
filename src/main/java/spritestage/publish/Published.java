package spritestage.publish;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.atproto.BlobRef;
import spritestage.atproto.Identity;
import spritestage.atproto.Repo;
import spritestage.avatar.Avatar;
import spritestage.avatar.Lexicon;
import spritestage.avatar.SpriteRecord;
import spritestage.io.Progress;
import spritestage.io.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/**
 * What an account holds now.
 *
 * @param stored null when the account has no avatar
 * @param blobs every blob that the record refers to and the server has, by CID
 * @param avatar null when there is no record, or its image cannot be shown
 */
public record Published(
        Identity identity,
        Repo.@Nullable Stored stored,
        Map<String, Blob> blobs,
        @Nullable Avatar avatar) {
    /** Reads the record and all of its blobs. This needs no sign-in. */
    public static Published read(Repo repo, Progress progress) {
        progress.report("Reading the current avatar");
        Repo.Stored stored = repo.record(Lexicon.COLLECTION, Lexicon.RECORD_KEY).orElse(null);
        if (stored == null) {
            return new Published(repo.identity(), null, Map.of(), null);
        }
        Map<String, Blob> blobs = new LinkedHashMap<>();
        for (BlobRef ref : BlobRef.allIn(stored.value())) {
            repo.blob(ref).ifPresent(blob -> blobs.put(ref.cid(), blob));
        }
        Avatar avatar = SpriteRecord.image(stored.value())
                .map(ref -> blobs.get(ref.cid()))
                .flatMap(Published::decode)
                .map(image -> SpriteRecord.read(stored.value(), image))
                .orElse(null);
        return new Published(repo.identity(), stored, blobs, avatar);
    }

    public String uri() {
        return "at://" + identity.did() + "/" + Lexicon.COLLECTION + "/" + Lexicon.RECORD_KEY;
    }

    public boolean hasEmotes() {
        return stored != null && SpriteRecord.hasEmotes(stored.value());
    }

    private static Optional<Pixels> decode(Blob blob) {
        try {
            return Optional.of(Png.decode("The published image", blob.bytes()));
        } catch (UserException e) {
            return Optional.empty(); // A broken avatar can still be backed up and replaced.
        }
    }
}
