package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpResponse;
import java.util.concurrent.CancellationException;
import spritestage.io.json.Json;

/** A sign-in with an app password. Its tokens live in memory only, and are revoked when it closes. */
final class PasswordCredentials implements Credentials {
    private final Identity identity;
    private final Xrpc server;
    private String accessToken = "";
    private String refreshToken = "";

    /** The code is empty until the server has asked for one. */
    PasswordCredentials(Http http, Identity identity, String password, String code) {
        this.identity = identity;
        this.server = new Xrpc(http, http.network().passwordServer(identity));
        ObjectNode input = Json.object().put("identifier", identity.did()).put("password", password);
        if (!code.isBlank()) {
            input.put("authFactorToken", code.strip());
        }
        try {
            keepTokens(server.json(http.post(server.procedure("com.atproto.server.createSession", input))));
        } catch (AtprotoException e) {
            throw e.kind() == AtprotoException.Kind.EXPIRED && !code.isBlank()
                    ? new AtprotoException(
                            AtprotoException.Kind.NEEDS_CODE,
                            "That code is wrong, or has expired. Use the one in the latest email.",
                            e)
                    : e;
        }
    }

    @Override
    public HttpResponse<byte[]> send(Post post) {
        return server.http().post(post.with("Authorization", "Bearer " + accessToken));
    }

    @Override
    public void renew() {
        keepTokens(withRefreshToken("com.atproto.server.refreshSession"));
    }

    /** If the server cannot be reached, the tokens are still forgotten, and expire by themselves. */
    @Override
    public void close() {
        try {
            withRefreshToken("com.atproto.server.deleteSession");
        } catch (AtprotoException | CancellationException e) {
            refreshToken = "";
        }
    }

    private JsonNode withRefreshToken(String method) {
        return server.json(server.http()
                .post(server.procedure(method, new byte[0], "").with("Authorization", "Bearer " + refreshToken)));
    }

    private void keepTokens(JsonNode reply) {
        if (!reply.path("did").asText().equals(identity.did())) {
            throw Refusals.nonsense(server.server());
        }
        if (reply.path("status").asText().equals("deactivated")) {
            throw Refusals.inactive(server.server(), true);
        }
        accessToken = Credentials.token(reply.path("accessJwt"), server.server());
        refreshToken = Credentials.token(reply.path("refreshJwt"), server.server());
    }
}
