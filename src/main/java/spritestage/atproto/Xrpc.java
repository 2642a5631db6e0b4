package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Map;
import spritestage.io.json.Json;

/** Calls one server's XRPC methods. */
record Xrpc(Http http, URI server) {
    /** More than the largest blob that a sprite may have. */
    private static final int LARGEST_BLOB = 50 << 20;

    JsonNode query(String method, Map<String, String> parameters) {
        return json(http.get(uri(method, parameters), Http.SMALL_REPLY));
    }

    byte[] download(String method, Map<String, String> parameters) {
        return successful(http.get(uri(method, parameters), LARGEST_BLOB));
    }

    Post procedure(String method, JsonNode input) {
        return procedure(method, input.toString().getBytes(UTF_8), "application/json");
    }

    Post procedure(String method, byte[] input, String contentType) {
        return Post.of(uri(method, Map.of()), input, contentType);
    }

    /** The object in a successful reply. */
    JsonNode json(HttpResponse<byte[]> reply) {
        byte[] body = successful(reply);
        JsonNode json = body.length == 0 ? Json.object() : Json.parseOrMissing(body);
        if (!json.isObject()) {
            throw Refusals.nonsense(server);
        }
        return json;
    }

    private URI uri(String method, Map<String, String> parameters) {
        return server.resolve("/xrpc/" + method + (parameters.isEmpty() ? "" : "?" + Post.encode(parameters)));
    }

    private static byte[] successful(HttpResponse<byte[]> reply) {
        if (reply.statusCode() / 100 != 2) {
            throw Refusals.of(reply);
        }
        return reply.body();
    }
}
