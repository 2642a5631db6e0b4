package spritestage.atproto.oauth;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.atproto.Post;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * The app as a server knows it.
 *
 * @param id the address of its metadata, or a {@code localhost} id that carries them itself
 * @param needs the scopes that it asks for, beside {@code atproto}
 */
public record Client(String id, List<String> needs) {
    /** Declared with no port, since the system picks one for each sign-in. */
    static final String REDIRECT = "http://127.0.0.1/callback";

    /** A blank id gives the {@code localhost} kind, which needs no hosting. */
    public static Client of(String hostedId, List<String> needs) {
        String id = hostedId.strip();
        if (id.isEmpty()) {
            return new Client(
                    "http://localhost?" + Post.encode(Map.of("redirect_uri", REDIRECT, "scope", scope(needs))), needs);
        }
        if (!id.matches("https://[^/\\s]+/\\S+|http://localhost\\S*")) {
            throw new UserException(
                    Text.quote(id)
                            + " is not a client id. Give the https address of the client's metadata, such as https://example.com/oauth-client-metadata.json.");
        }
        return new Client(id, needs);
    }

    String scope() {
        return scope(needs);
    }

    /** What is needed and was not granted. A server that knows no narrow scopes may grant its one broad scope instead. */
    List<String> missingFrom(String granted) {
        List<String> scopes = List.of(granted.split(" +", -1));
        return Stream.concat(
                        Stream.of("atproto"), scopes.contains("transition:generic") ? Stream.empty() : needs.stream())
                .filter(scope -> !scopes.contains(scope))
                .toList();
    }

    private static String scope(List<String> needs) {
        return "atproto " + String.join(" ", needs);
    }
}
