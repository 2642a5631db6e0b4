package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.io.Json;

/** A sign-in with an app password, which can write to its account. Its tokens live in memory only. */
public final class Session implements AutoCloseable {
    private static final Pattern TOKEN = Pattern.compile("[\\x21-\\x7e]+");

    private final Identity identity;
    private final Xrpc server;
    private String accessToken = "";
    private String refreshToken = "";

    private Session(Http http, Identity identity) {
        this.identity = identity;
        this.server = new Xrpc(http, identity.pds());
    }

    public static Session signIn(Http http, Identity identity, String password) {
        Session session = new Session(http, identity);
        session.adopt(session.server.call(
                "com.atproto.server.createSession",
                Json.object().put("identifier", identity.did()).put("password", password),
                null));
        return session;
    }

    /** Uploads a blob, and makes sure that the server holds the very bytes that a record will point to. */
    public void upload(Blob blob) {
        JsonNode reply = authorised(token -> server.call(
                "com.atproto.repo.uploadBlob", blob.bytes(), blob.ref().mimeType(), token));
        if (BlobRef.parse(reply.path("blob"))
                .filter(ref -> ref.cid().equals(blob.ref().cid()))
                .isEmpty()) {
            throw AtprotoException.refused(
                    identity.pds().getAuthority() + " stored something other than the image that was sent. Try again.");
        }
    }

    /** Writes a record, but only over the one with the expected CID, or with null only where there is none. */
    public void swap(String collection, String key, JsonNode record, @Nullable String expectedCid) {
        ObjectNode input = Json.object()
                .put("repo", identity.did())
                .put("collection", collection)
                .put("rkey", key)
                .put("swapRecord", expectedCid);
        input.set("record", record);
        authorised(token -> server.call("com.atproto.repo.putRecord", input, token));
    }

    /** Ends the sign-in at the server. Where that fails, the tokens are forgotten all the same, and expire. */
    @Override
    public void close() {
        try {
            server.call("com.atproto.server.deleteSession", new byte[0], "", refreshToken);
        } catch (AtprotoException | CancellationException e) {
            refreshToken = "";
        }
    }

    private JsonNode authorised(Function<String, JsonNode> call) {
        try {
            return call.apply(accessToken);
        } catch (AtprotoException e) {
            if (e.kind() != AtprotoException.Kind.EXPIRED) {
                throw e;
            }
            adopt(server.call("com.atproto.server.refreshSession", new byte[0], "", refreshToken));
            return call.apply(accessToken);
        }
    }

    private void adopt(JsonNode reply) {
        accessToken = reply.path("accessJwt").asText();
        refreshToken = reply.path("refreshJwt").asText();
        if (!reply.path("did").asText().equals(identity.did())
                || !TOKEN.matcher(accessToken).matches()
                || !TOKEN.matcher(refreshToken).matches()) {
            throw server.nonsense();
        }
    }
}
