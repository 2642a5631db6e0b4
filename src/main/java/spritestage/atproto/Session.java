package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;

/** Writes to an account. */
public final class Session implements AutoCloseable {
    private final Identity identity;
    private final Xrpc server;
    private final Credentials credentials;

    public Session(Http http, Identity identity, Credentials credentials) {
        this.identity = identity;
        this.server = new Xrpc(http, identity.pds());
        this.credentials = credentials;
    }

    /** The code is the one that a two-factor account is emailed, or empty. */
    public static Session withPassword(Http http, Identity identity, String password, String code) {
        return new Session(http, identity, new PasswordCredentials(http, identity, password, code));
    }

    /** Uploads a blob, and makes sure that the server holds the very bytes that a record will point to. */
    public void upload(Blob blob) {
        JsonNode reply = call(server.procedure(
                "com.atproto.repo.uploadBlob", blob.bytes(), blob.ref().mimeType()));
        if (BlobRef.parse(reply.path("blob"))
                .filter(ref -> ref.cid().equals(blob.ref().cid()))
                .isEmpty()) {
            throw AtprotoException.refused(
                    identity.pds().getAuthority() + " stored something other than the image that was sent. Try again.");
        }
    }

    /** Writes a record only if the current one has the expected CID. Null expects that there is no record. */
    public void swap(String collection, String key, JsonNode record, @Nullable String expectedCid) {
        ObjectNode input = target(collection, key, expectedCid);
        input.set("record", record);
        if (!call(server.procedure("com.atproto.repo.putRecord", input))
                .path("cid")
                .isTextual()) {
            throw Refusals.nonsense(identity.pds());
        }
    }

    /** Deletes a record only if it has the expected CID. A reply that names no commit is no proof that it is gone. */
    public void delete(String collection, String key, String expectedCid) {
        if (!call(server.procedure("com.atproto.repo.deleteRecord", target(collection, key, expectedCid)))
                .has("commit")) {
            throw Refusals.nonsense(identity.pds());
        }
    }

    @Override
    public void close() {
        credentials.close();
    }

    private ObjectNode target(String collection, String key, @Nullable String expectedCid) {
        return Json.object()
                .put("repo", identity.did())
                .put("collection", collection)
                .put("rkey", key)
                .put("swapRecord", expectedCid);
    }

    private JsonNode call(Post post) {
        try {
            return server.json(credentials.send(post));
        } catch (AtprotoException e) {
            if (e.kind() != AtprotoException.Kind.EXPIRED) {
                throw e;
            }
            credentials.renew();
            return server.json(credentials.send(post));
        }
    }
}
