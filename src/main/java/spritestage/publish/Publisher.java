package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Repo;
import spritestage.atproto.Session;
import spritestage.avatar.Lexicon;
import spritestage.io.Progress;
import spritestage.io.UserException;

/** Carries out a change so that the account holds either the whole old avatar or the whole new one. */
public record Publisher(Repo repo, Session session, Backups backups) {
    /** Returns the folder of the backup, when there was an avatar to back up. */
    public Optional<Path> publish(Change change, Progress progress) {
        Repo.Stored old = change.before().stored();
        progress.report("Backing up the current avatar");
        Optional<Path> backup =
                Optional.ofNullable(old).map(stored -> backups.save(change.before(), stored, Instant.now()));
        if (change.newImage()) {
            progress.report("Uploading the image");
            session.upload(change.bake().blob());
        }
        progress.report("Writing the record");
        try {
            session.swap(Lexicon.COLLECTION, Lexicon.RECORD_KEY, change.record(), old == null ? null : old.cid());
        } catch (AtprotoException e) {
            if (e.kind() != AtprotoException.Kind.UNANSWERED) {
                throw e;
            }
            if (!wasWritten(change.record())) {
                throw new UserException(e.getMessage() + " The avatar was not changed.", e);
            }
        } catch (CancellationException e) {
            // The write may already be on its way, and the person should be told what is true.
            Thread.interrupted();
            if (!wasWritten(change.record())) {
                throw e;
            }
        }
        return backup;
    }

    private boolean wasWritten(JsonNode record) {
        try {
            return repo.record(Lexicon.COLLECTION, Lexicon.RECORD_KEY)
                    .filter(stored -> stored.value().equals(record))
                    .isPresent();
        } catch (AtprotoException e) {
            throw new UserException(
                    "The connection was lost during the write, so the account has either the old avatar or the new one. Publish again to find out which.",
                    e);
        }
    }
}
