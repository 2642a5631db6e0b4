package spritestage.atproto.oauth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.oauth2.sdk.dpop.DefaultDPoPProofFactory;
import com.nimbusds.oauth2.sdk.id.JWTID;
import com.nimbusds.oauth2.sdk.token.DPoPAccessToken;
import com.nimbusds.openid.connect.sdk.Nonce;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.io.json.Json;

/** Sends requests with proof that they come from the holder of one key, to which the tokens are bound. */
final class Dpop {
    private final Http http;
    private final ECKey key;
    private final Map<String, String> nonces = new HashMap<>();

    Dpop(Http http, ECKey key) {
        this.http = http;
        this.key = key;
    }

    static ECKey newKey() {
        try {
            return new ECKeyGenerator(Curve.P_256).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException("Every Java runtime has P-256", e);
        }
    }

    ECKey key() {
        return key;
    }

    /**
     * Sends the request, and once more if the server first wants its nonce in the proof.
     *
     * @param origin what the server calls itself, which on loopback may not be the name that it is reached by
     */
    HttpResponse<byte[]> send(Post post, URI origin, @Nullable String accessToken) {
        HttpResponse<byte[]> reply = sendOnce(post, origin, accessToken);
        if (says(reply, "use_dpop_nonce")) {
            reply = sendOnce(post, origin, accessToken);
        }
        if (says(reply, "invalid_dpop_proof")) {
            ClockCheck.requireAgreement(reply, http.now());
        }
        return reply;
    }

    private static boolean says(HttpResponse<byte[]> reply, String error) {
        return Json.parseOrMissing(reply.body()).path("error").asText().equals(error)
                || reply.headers().firstValue("WWW-Authenticate").orElse("").contains(error);
    }

    private HttpResponse<byte[]> sendOnce(Post post, URI origin, @Nullable String accessToken) {
        String server = origin.getRawAuthority();
        Post proved =
                post.with("DPoP", proof(origin.resolve(post.uri().getRawPath()), accessToken, nonces.get(server)));
        HttpResponse<byte[]> reply =
                http.post(accessToken == null ? proved : proved.with("Authorization", "DPoP " + accessToken));
        reply.headers().firstValue("DPoP-Nonce").ifPresent(nonce -> nonces.put(server, nonce));
        return reply;
    }

    private String proof(URI target, @Nullable String accessToken, @Nullable String nonce) {
        try {
            return new DefaultDPoPProofFactory(key, JWSAlgorithm.ES256)
                    .createDPoPJWT(
                            new JWTID(),
                            "POST",
                            target,
                            Date.from(http.now()),
                            accessToken == null ? null : new DPoPAccessToken(accessToken),
                            Nonce.parse(nonce))
                    .serialize();
        } catch (JOSEException e) {
            throw new IllegalStateException("A P-256 key signs ES256", e);
        }
    }
}
