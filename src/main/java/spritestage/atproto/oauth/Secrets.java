package spritestage.atproto.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.util.Base64URL;
import java.security.SecureRandom;
import spritestage.io.files.Digests;

/** Random values and their digests, as OAuth writes them. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return Base64URL.encode(bytes).toString();
    }

    static String sha256(String text) {
        return Base64URL.encode(Digests.sha256().digest(text.getBytes(UTF_8))).toString();
    }
}
