package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Optional;
import spritestage.io.json.Json;

/** What a server says of its part in OAuth. Each is empty where the server has no such part. */
public record ServerMetadata(Http http, URI server) {
    /** A PDS's own name, and the server that signs its users in. */
    public Optional<JsonNode> protectedResource() {
        return read("oauth-protected-resource", "resource");
    }

    /** A sign-in server's name and endpoints. */
    public Optional<JsonNode> authorizationServer() {
        return read("oauth-authorization-server", "issuer");
    }

    /** An entryway, such as bsky.social, signs people in to accounts that other hosts hold. */
    boolean isEntryway() {
        return protectedResource().isEmpty() && authorizationServer().isPresent();
    }

    private Optional<JsonNode> read(String name, String requiredField) {
        try {
            HttpResponse<byte[]> reply = http.get(server.resolve("/.well-known/" + name), Http.SMALL_REPLY);
            Refusals.ifBusy(reply);
            return Optional.of(Json.parseOrMissing(reply.body()))
                    .filter(metadata -> reply.statusCode() == 200 && metadata.has(requiredField));
        } catch (AtprotoException e) {
            // A site may send every path that it does not know to a page that cannot be followed.
            if (e.kind() == AtprotoException.Kind.REFUSED) {
                return Optional.empty();
            }
            throw e;
        }
    }
}
