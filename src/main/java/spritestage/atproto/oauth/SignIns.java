package spritestage.atproto.oauth;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Http;
import spritestage.atproto.Identity;
import spritestage.atproto.Refusals;
import spritestage.atproto.Retries;
import spritestage.atproto.Session;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.Uninterruptible;
import spritestage.io.write.LockFile;
import spritestage.message.Progress;

/** The accounts that are signed in through the browser. Every method may wait for the disk, the keychain or a server. */
public final class SignIns {
    private final SignInStore store;

    public SignIns(Path folder, Keychain keychain) {
        this.store = new SignInStore(folder, keychain);
    }

    public List<SignIn> all() {
        return store.all();
    }

    public Optional<SignIn> find(String did) {
        return store.find(did);
    }

    public boolean hasKeychain() {
        return store.hasKeychain();
    }

    /** Whether the sign-in ends with this process, because there is no keychain. */
    public boolean isInMemory(SignIn signIn) {
        return store.isInMemory(signIn);
    }

    /** Hands the server's page to the browser, and waits for the person's answer. It replaces an earlier sign-in. */
    public SignIn signIn(Http http, Identity identity, Client client, Consumer<URI> browser, Progress progress) {
        // A newer release's file is refused before the browser opens.
        store.find(identity.did());
        Issuer issuer = issuer(http, identity, progress);
        Grant grant = new Approval(issuer, new Dpop(http, Dpop.newKey()), client, identity).ask(browser, progress);
        // The entry's name is unique, so that two SPRITESTAGE_HOME folders never share a refresh token.
        SignIn signIn = new SignIn(
                identity,
                http.network(),
                issuer.id(),
                client.id(),
                "SpriteStage " + identity.did() + " " + UUID.randomUUID());
        try (LockFile unused = store.lock(identity.did(), progress)) {
            // A cancel between these two would leave the person with neither sign-in.
            Uninterruptible.run(() -> {
                store.find(identity.did()).ifPresent(earlier -> end(earlier, progress));
                store.put(signIn, grant);
            });
        }
        return signIn;
    }

    /** Forgets the sign-in whatever the server says. Returns a warning if it could not be revoked there. */
    public Optional<String> signOut(SignIn signIn, Progress progress) {
        try (LockFile unused = store.lock(signIn.identity().did(), progress)) {
            return end(signIn, progress);
        }
    }

    /** Refreshes the account's sign-in, and locks it against other processes until the session is closed. */
    public Session open(Http http, Identity identity, Progress progress) {
        Issuer issuer = issuer(http, identity, progress);
        LockFile lock = store.lock(identity.did(), progress);
        try {
            SignIn signIn = store.find(identity.did()).orElseThrow(Refusals::expired);
            if (!signIn.issuer().equals(issuer.id())) {
                throw AtprotoException.refused(
                        identity.name() + " is on another server than when you signed in. Sign in again.");
            }
            Grant grant = store.grant(signIn)
                    .orElseThrow(() -> AtprotoException.refused("The keychain does not have the sign-in of "
                            + identity.name() + ". Unlock the keychain, or sign in again."));
            GrantCredentials credentials = new GrantCredentials(store, lock, signIn, issuer, http, grant);
            progress.report("Signing in");
            credentials.renew();
            return new Session(http, identity, credentials);
        } catch (RuntimeException | Error e) {
            lock.close();
            throw e;
        }
    }

    private Optional<String> end(SignIn signIn, Progress progress) {
        Optional<String> warning = Optional.empty();
        try {
            Grant grant = store.grant(signIn)
                    .orElseThrow(() -> AtprotoException.refused("The keychain did not give up its token."));
            Http http = new Http(signIn.network());
            Issuer issuer = issuer(http, signIn.identity(), progress);
            if (!issuer.id().equals(signIn.issuer())) {
                throw AtprotoException.refused("The account has moved to another server.");
            }
            Retries.run(
                    "Revoking the sign-in",
                    progress,
                    () -> issuer.revoke(new Dpop(http, grant.key()), signIn.clientId(), grant.refreshToken()));
        } catch (AtprotoException e) {
            warning = Optional.of(signIn.identity().name()
                    + " is signed out here, but its server was not told. It lists the sign-in until that expires, or you remove it in the account's settings. "
                    + e.getMessage());
        }
        store.remove(signIn);
        return warning;
    }

    private static Issuer issuer(Http http, Identity identity, Progress progress) {
        return Retries.get("Finding the sign-in server", progress, () -> Issuer.of(http, identity.pds()));
    }
}
