package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads an account's records and blobs, which needs no sign-in. */
public final class Repo {
    private final Identity identity;
    private final Xrpc server;

    /** A record, and the CID by which a write can say that it is the one to replace. */
    public record Stored(String cid, JsonNode value) {}

    public Repo(Http http, Identity identity) {
        this.identity = identity;
        this.server = new Xrpc(http, identity.pds());
    }

    public Identity identity() {
        return identity;
    }

    public Optional<Stored> record(String collection, String key) {
        try {
            return ifFound(() -> {
                JsonNode reply = server.query(
                        "com.atproto.repo.getRecord",
                        Map.of("repo", identity.did(), "collection", collection, "rkey", key));
                if (!reply.path("cid").isTextual() || !reply.path("value").isObject()) {
                    throw Refusals.nonsense(identity.pds());
                }
                return new Stored(reply.path("cid").asText(), reply.path("value"));
            });
        } catch (AtprotoException e) {
            throw e.kind() == AtprotoException.Kind.REFUSED ? whyHidden().orElse(e) : e;
        }
    }

    /** A server hides the records of an account that is not active, and says why only when it is asked. */
    private Optional<AtprotoException> whyHidden() {
        try {
            JsonNode status = server.query("com.atproto.sync.getRepoStatus", Map.of("did", identity.did()));
            return status.path("active").asBoolean(true)
                    ? Optional.empty()
                    : Optional.of(Refusals.inactive(
                            identity.pds(), status.path("status").asText().equals("deactivated")));
        } catch (AtprotoException e) {
            return Optional.empty();
        }
    }

    /** The blob, checked against its CID. Empty when the server says that it has none. */
    public Optional<Blob> blob(BlobRef ref) {
        return ifFound(() -> {
            Blob blob = Blob.of(
                    server.download("com.atproto.sync.getBlob", Map.of("did", identity.did(), "cid", ref.cid())),
                    ref.mimeType());
            if (!blob.ref().cid().equals(ref.cid())) {
                throw AtprotoException.refused(
                        identity.pds().getAuthority() + " sent a file that does not match its CID " + ref.cid()
                                + ". Try again; if it stays so, tell the server's operator.");
            }
            return blob;
        });
    }

    private static <T> Optional<T> ifFound(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (AtprotoException e) {
            if (e.kind() == AtprotoException.Kind.NOT_FOUND) {
                return Optional.empty();
            }
            throw e;
        }
    }
}
