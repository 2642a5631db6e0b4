package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.io.Json;
import spritestage.io.Text;

/** Calls one server's XRPC methods, and puts its refusals into plain words. */
record Xrpc(Http http, URI server) {
    /** Past the largest blob that a sprite may have. */
    private static final int LARGEST_BLOB = 50 << 20;

    JsonNode query(String method, Map<String, String> parameters) {
        return json(http.get(uri(method, parameters), Http.SMALL_REPLY));
    }

    byte[] download(String method, Map<String, String> parameters) {
        return successful(http.get(uri(method, parameters), LARGEST_BLOB));
    }

    JsonNode call(String method, JsonNode input, @Nullable String token) {
        return call(method, input.toString().getBytes(UTF_8), "application/json", token);
    }

    JsonNode call(String method, byte[] input, String contentType, @Nullable String token) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(uri(method, Map.of())).POST(HttpRequest.BodyPublishers.ofByteArray(input));
        if (input.length > 0) {
            request.header("Content-Type", contentType);
        }
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return json(http.send(request, Http.SMALL_REPLY));
    }

    AtprotoException nonsense() {
        return new AtprotoException(
                AtprotoException.Kind.UNANSWERED,
                server.getAuthority() + " did not answer as a PDS does. Check the server's address.",
                null);
    }

    private URI uri(String method, Map<String, String> parameters) {
        String query = new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                        .collect(Collectors.joining("&"));
        return server.resolve("/xrpc/" + method + (query.isEmpty() ? "" : "?" + query));
    }

    private JsonNode json(HttpResponse<byte[]> reply) {
        byte[] body = successful(reply);
        JsonNode json = body.length == 0 ? Json.object() : Json.parseOrMissing(body);
        if (!json.isObject()) {
            throw nonsense();
        }
        return json;
    }

    private byte[] successful(HttpResponse<byte[]> reply) {
        if (reply.statusCode() / 100 != 2) {
            throw refusal(reply);
        }
        return reply.body();
    }

    private AtprotoException refusal(HttpResponse<byte[]> reply) {
        JsonNode body = Json.parseOrMissing(reply.body());
        String host = server.getAuthority();
        String error = body.path("error").asText();
        String message = body.path("message").asText(error);
        int status = reply.statusCode();
        String said = " (" + status + (message.isEmpty() ? "" : " " + Text.quote(message)) + ")";
        if (error.equals("RecordNotFound") || error.equals("BlobNotFound") || message.equals("Blob not found")) {
            return new AtprotoException(
                    AtprotoException.Kind.NOT_FOUND,
                    host + " does not have a file that is needed" + said + ". Try again.",
                    null);
        }
        return switch (error) {
            case "InvalidSwap" ->
                new AtprotoException(
                        AtprotoException.Kind.CHANGED_MEANWHILE,
                        "Another app changed the record meanwhile, so nothing was written. Look at it, then try again.",
                        null);
            case "ExpiredToken", "InvalidToken" ->
                new AtprotoException(
                        AtprotoException.Kind.EXPIRED, "The sign-in has expired or was revoked. Sign in again.", null);
            case "AuthFactorTokenRequired" ->
                new AtprotoException(
                        AtprotoException.Kind.NEEDS_CODE,
                        "This account uses two-factor sign-in. Use an app password, which needs no code.",
                        null);
            case "AuthenticationRequired" ->
                AtprotoException.refused(
                        host
                                + " did not accept that account and password. Check the handle, and use an app password from the account's settings.");
            case "AccountDeactivated", "RepoDeactivated" ->
                AtprotoException.refused(
                        "The account is deactivated. Reactivate it with its provider, then try again.");
            case "AccountTakedown", "RepoTakendown", "RepoSuspended" ->
                AtprotoException.refused(host + " has suspended the account. Ask its operator.");
            default -> byStatus(reply, host, said);
        };
    }

    private static AtprotoException byStatus(HttpResponse<byte[]> reply, String host, String said) {
        if (reply.statusCode() == 413) {
            return AtprotoException.refused("The image is larger than " + host
                    + " accepts. Use the standard layout, or fewer or smaller frames.");
        }
        if (reply.statusCode() == 429) {
            String wait = reply.headers()
                    .firstValue("Retry-After")
                    .filter(seconds -> seconds.matches("\\d{1,7}"))
                    .map(seconds -> "in " + Text.count(Long.parseLong(seconds), "second"))
                    .orElse("in a few minutes");
            return AtprotoException.refused(host + " has had too many requests. Try again " + wait + ".");
        }
        if (reply.statusCode() >= 500) {
            return new AtprotoException(
                    AtprotoException.Kind.UNANSWERED,
                    host + " had a fault of its own" + said + ". Try again later.",
                    null);
        }
        return AtprotoException.refused(
                host + " refused the request" + said + ". Check the account and the server's address.");
    }
}
