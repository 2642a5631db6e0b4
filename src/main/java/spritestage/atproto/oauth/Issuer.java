package spritestage.atproto.oauth;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Addresses;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Credentials;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.atproto.Refusals;
import spritestage.atproto.ServerMetadata;
import spritestage.io.json.Json;

/**
 * The server that signs a PDS's users in, which may be another host.
 *
 * @param resource what the PDS calls itself
 */
record Issuer(
        String id,
        URI resource,
        URI push,
        URI authorise,
        URI token,
        @Nullable URI revoke) {
    /** A token response. It is not a record, whose {@code toString} would show the tokens. */
    static final class Tokens {
        final String access;
        final String refresh;
        final String did;
        final String scope;

        private Tokens(JsonNode reply, URI server) {
            access = Credentials.token(reply.path("access_token"), server);
            refresh = Credentials.token(reply.path("refresh_token"), server);
            did = reply.path("sub").asText();
            scope = reply.path("scope").asText();
        }
    }

    /** The server is a PDS, which names its issuer, or an entryway, which is one. */
    static Issuer of(Http http, URI server) {
        Optional<JsonNode> resource = new ServerMetadata(http, server).protectedResource();
        String id = resource.map(
                        found -> found.path("authorization_servers").path(0).asText())
                .orElseGet(server::toString);
        String self = resource.map(found -> found.path("resource").asText()).orElseGet(server::toString);
        if (id.isEmpty() || self.isEmpty() || !Addresses.isSameMachine(server, self)) {
            throw Refusals.nonsense(server);
        }
        URI origin = http.namedByPds(id);
        JsonNode issuer = new ServerMetadata(http, origin)
                .authorizationServer()
                .orElseThrow(() -> AtprotoException.refused(
                        origin.getAuthority() + " offers no sign-in through the browser. Use an app password."));
        if (!issuer.path("issuer").asText().equals(id)) {
            throw AtprotoException.refused(
                    origin.getAuthority()
                            + " is not the sign-in server that the PDS says it is, so it was not trusted. Tell the server's operator.");
        }
        Function<String, URI> endpoint =
                name -> http.namedByPds(issuer.path(name + "_endpoint").asText());
        return new Issuer(
                id,
                URI.create(self),
                endpoint.apply("pushed_authorization_request"),
                endpoint.apply("authorization"),
                endpoint.apply("token"),
                issuer.has("revocation_endpoint") ? endpoint.apply("revocation") : null);
    }

    /** Pushes the request, and returns the page on which the person approves it. */
    URI begin(Dpop dpop, Client client, Map<String, String> request) {
        HttpResponse<byte[]> reply = send(dpop, push, client.id(), request);
        String handle = Json.parseOrMissing(reply.body()).path("request_uri").asText();
        if (reply.statusCode() / 100 != 2 || handle.isEmpty()) {
            throw AtprotoException.refused(push.getAuthority() + " will not sign this app in through the browser"
                    + Refusals.said(reply) + ". Use an app password, or a hosted client id.");
        }
        return URI.create(authorise
                + (authorise.getRawQuery() == null ? "?" : "&")
                + Post.encode(Map.of("client_id", client.id(), "request_uri", handle)));
    }

    /** Exchanges an authorisation code or a refresh token for new tokens. Either works only once. */
    Tokens trade(Dpop dpop, String clientId, Map<String, String> grant) {
        HttpResponse<byte[]> reply = send(dpop, token, clientId, grant);
        JsonNode body = Json.parseOrMissing(reply.body());
        if (body.path("error").asText().equals("invalid_grant")) {
            throw Refusals.expired();
        }
        if (reply.statusCode() != 200) {
            throw AtprotoException.refused(token.getAuthority() + " refused the sign-in" + Refusals.said(reply)
                    + ". Sign in again, or use an app password.");
        }
        return new Tokens(body, token);
    }

    void revoke(Dpop dpop, String clientId, String refreshToken) {
        if (revoke == null
                || send(dpop, revoke, clientId, Map.of("token", refreshToken)).statusCode() / 100 != 2) {
            throw AtprotoException.refused(token.getAuthority() + " would not revoke the sign-in.");
        }
    }

    private static HttpResponse<byte[]> send(Dpop dpop, URI endpoint, String clientId, Map<String, String> fields) {
        Map<String, String> form = new HashMap<>(fields);
        form.put("client_id", clientId);
        HttpResponse<byte[]> reply = dpop.send(Post.form(endpoint, form), endpoint, null);
        Refusals.ifBusy(reply);
        return reply;
    }
}
