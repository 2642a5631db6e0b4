package spritestage.atproto.oauth;

import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.util.Base64URL;
import java.text.ParseException;
import java.util.Optional;

/** The two secrets that keep a person signed in. */
record Grant(String refreshToken, ECKey key) {
    /** The secrets as one string with no spaces or quotes, since a keychain's tools differ in how they quote. */
    String encode() {
        return Base64URL.encode(refreshToken) + "." + Base64URL.encode(key.toJSONString());
    }

    static Optional<Grant> decode(String text) {
        String[] parts = text.split("\\.", -1);
        try {
            return parts.length != 2
                    ? Optional.empty()
                    : Optional.of(new Grant(
                            new Base64URL(parts[0]).decodeToString(),
                            ECKey.parse(new Base64URL(parts[1]).decodeToString())));
        } catch (ParseException e) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return "Grant";
    }
}
