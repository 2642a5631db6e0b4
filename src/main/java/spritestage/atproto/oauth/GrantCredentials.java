package spritestage.atproto.oauth;

import java.net.http.HttpResponse;
import java.util.Map;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Credentials;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.atproto.Refusals;
import spritestage.io.system.Uninterruptible;
import spritestage.io.write.LockFile;

/**
 * A browser sign-in while it is in use. It holds the account's lock throughout: a refresh token that is used twice ends
 * the sign-in, and each refresh invalidates the previous access token.
 */
final class GrantCredentials implements Credentials {
    private final SignInStore store;
    private final LockFile lock;
    private final SignIn signIn;
    private final Issuer issuer;
    private final Dpop dpop;
    private String refreshToken;
    private String accessToken = "";

    GrantCredentials(SignInStore store, LockFile lock, SignIn signIn, Issuer issuer, Http http, Grant grant) {
        this.store = store;
        this.lock = lock;
        this.signIn = signIn;
        this.issuer = issuer;
        this.dpop = new Dpop(http, grant.key());
        this.refreshToken = grant.refreshToken();
    }

    @Override
    public HttpResponse<byte[]> send(Post post) {
        return dpop.send(post, issuer.resource(), accessToken);
    }

    /** The old refresh token is spent as soon as it is sent, so the new one must be received and kept. */
    @Override
    public void renew() {
        Uninterruptible.run(this::refresh);
    }

    private void refresh() {
        Issuer.Tokens tokens;
        try {
            tokens = issuer.trade(
                    dpop, signIn.clientId(), Map.of("grant_type", "refresh_token", "refresh_token", refreshToken));
        } catch (AtprotoException e) {
            if (e.kind() == AtprotoException.Kind.EXPIRED) {
                store.remove(signIn);
            }
            throw e;
        }
        if (!tokens.did.equals(signIn.identity().did())) {
            throw Refusals.nonsense(issuer.token());
        }
        accessToken = tokens.access;
        refreshToken = tokens.refresh;
        store.put(signIn, new Grant(refreshToken, dpop.key()));
    }

    @Override
    public void close() {
        lock.close();
    }
}
