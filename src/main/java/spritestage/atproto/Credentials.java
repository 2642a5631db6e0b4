package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;

/** Proves to a PDS who is calling, for as long as one {@link Session} lasts. */
public interface Credentials {
    HttpResponse<byte[]> send(Post post);

    /** Gets a new access token, after the server has said that the old one ran out. */
    void renew();

    void close();

    /** A token from a server, which goes into a header and so must be one printable word. */
    static String token(JsonNode value, URI server) {
        if (!value.isTextual() || !value.asText().matches("[\\x21-\\x7e]+")) {
            throw Refusals.nonsense(server);
        }
        return value.asText();
    }
}
