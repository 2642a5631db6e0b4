package spritestage.publish;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Blob;
import spritestage.atproto.Refusals;
import spritestage.atproto.Repo;
import spritestage.atproto.Retries;
import spritestage.atproto.Session;
import spritestage.avatar.Lexicon;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Carries out a change so that the account holds the whole old avatar or the whole outcome, and says truly which. */
public final class Publisher {
    private static final String UNCHANGED = " The avatar was not changed.";

    private final Repo repo;
    private final Change change;
    private final Progress progress;
    /** Whether a write has been sent whose fate is not known. */
    private boolean inDoubt;

    public Publisher(Repo repo, Change change, Progress progress) {
        this.repo = repo;
        this.change = change;
        this.progress = progress;
    }

    /**
     * Returns the backup, when there was an avatar to back up. It ends with a {@link CancellationException} only if
     * nothing was written.
     *
     * @param partBackupAllowed whether to go on though the server has lost some of the old avatar's blobs
     */
    public Optional<Backup> publish(Supplier<Session> signIn, Backups backups, boolean partBackupAllowed) {
        Published before = change.before();
        if (change.removes() && change.changesNothing()) {
            return Optional.empty();
        }
        if (!before.missingBlobs().isEmpty() && !partBackupAllowed) {
            throw new UserException(new Message(
                    "The server does not have " + Text.quoteAll(before.missingBlobs())
                            + " of the current avatar, so a whole backup cannot be made, and nothing was changed. Try again later, or go on with a part backup.",
                    Remedy.ALLOW_PART_BACKUP));
        }
        try (Session session = signIn.get()) {
            progress.report("Backing up the current avatar");
            Optional<Backup> backup =
                    Optional.ofNullable(before.stored()).map(stored -> backups.save(before, stored, Instant.now()));
            for (Blob blob : change.uploads()) {
                Retries.run("Uploading", progress, () -> session.upload(blob));
            }
            write(session);
            return backup;
        } catch (AtprotoException e) {
            throw e.kind() == AtprotoException.Kind.CHANGED_MEANWHILE ? e : e.saying(e.getMessage() + UNCHANGED);
        }
    }

    /** The swap makes a second try safe: it cannot overwrite anything but the record that was backed up. */
    private void write(Session session) {
        try {
            Retries.run(change.removes() ? "Removing the record" : "Writing the record", progress, () -> swap(session));
        } catch (AtprotoException e) {
            if (!wasWritten(e)) {
                throw e.kind() == AtprotoException.Kind.TIMED_OUT ? mayStillLand(e) : e;
            }
        } catch (CancellationException e) {
            Thread.interrupted();
            if (!wasWritten(e)) {
                throw inDoubt ? mayStillLand(e) : e;
            }
        }
    }

    private void swap(Session session) {
        Repo.Stored old = change.before().stored();
        try {
            if (change.removes()) {
                session.delete(
                        Lexicon.COLLECTION,
                        Lexicon.RECORD_KEY,
                        requireNonNull(old).cid());
            } else {
                session.swap(Lexicon.COLLECTION, Lexicon.RECORD_KEY, change.record(), old == null ? null : old.cid());
            }
        } catch (AtprotoException e) {
            inDoubt |= e.kind().leavesDoubt();
            if (!e.kind().leavesDoubt() || !isDone()) {
                throw e;
            }
        } catch (CancellationException e) {
            inDoubt = true;
            throw e;
        }
    }

    private boolean isDone() {
        try {
            return change.isDoneIn(
                    repo.record(Lexicon.COLLECTION, Lexicon.RECORD_KEY).orElse(null));
        } catch (AtprotoException e) {
            return false; // Not knowing counts as no here. After the last try the record is read once more.
        }
    }

    /** Reads the record, if any write may have happened. A record that is neither the old nor ours is another app's. */
    private boolean wasWritten(RuntimeException failure) {
        Repo.Stored now;
        try {
            now = inDoubt
                    ? Published.readRecord(repo, "Checking whether it was written", progress)
                    : change.before().stored();
        } catch (AtprotoException | CancellationException e) {
            throw new UserException(
                    "The write was sent, but no answer came, so the account has either the whole old avatar or "
                            + (change.removes() ? "none" : "the whole new one") + ". Look it up again to see which.",
                    failure);
        }
        if (change.isDoneIn(now)) {
            return true;
        }
        if (!Objects.equals(now, change.before().stored())) {
            throw Refusals.changedMeanwhile()
                    .saying("Another app changed the record meanwhile, so "
                            + (change.removes() ? "it was not removed." : "it does not hold your avatar."));
        }
        return false;
    }

    private static UserException mayStillLand(RuntimeException failure) {
        return new UserException(
                "The server did not answer the write. The account still had its old avatar just now, but a slow server may yet carry the write out. Look it up again in a minute.",
                failure);
    }
}
