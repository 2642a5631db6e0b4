package spritestage.app.account;

import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;
import spritestage.atproto.Http;
import spritestage.atproto.Identity;
import spritestage.atproto.Repo;
import spritestage.atproto.Retries;
import spritestage.atproto.Session;
import spritestage.atproto.oauth.Client;
import spritestage.atproto.oauth.SignIn;
import spritestage.message.Progress;
import spritestage.publish.Backup;
import spritestage.publish.Change;
import spritestage.publish.Published;
import spritestage.publish.Publisher;

/** An account that has been found. Looking at it needs no sign-in; only writing does. */
public record Account(Accounts accounts, Http http, Identity identity) {
    /** How a person proves that the account is theirs. */
    public sealed interface Proof {}

    /** The account's browser sign-in. */
    public record SignedIn() implements Proof {}

    /** An app password, and the emailed code where the server has asked for one. */
    public record Password(String password, String code) implements Proof {
        @Override
        public String toString() {
            return "Password";
        }
    }

    /** The record, and every blob that it refers to. */
    public Published read(Progress progress) {
        return Published.read(repo(), progress);
    }

    /** The only server that a password is sent to. */
    public URI passwordServer() {
        return http.network().passwordServer(identity);
    }

    public Optional<SignIn> signIn() {
        return accounts.signIns().find(identity.did());
    }

    public SignIn signInWithBrowser(Client client, Consumer<URI> browser, Progress progress) {
        return accounts.signIns().signIn(http, identity, client, browser, progress);
    }

    /** Returns the backup, when an avatar was replaced or removed. */
    public Optional<Backup> write(Change change, Proof proof, boolean partBackupAllowed, Progress progress) {
        return new Publisher(repo(), change, progress)
                .publish(() -> open(proof, progress), accounts.backups(), partBackupAllowed);
    }

    Repo repo() {
        return new Repo(http, identity);
    }

    private Session open(Proof proof, Progress progress) {
        return proof instanceof Password typed
                ? Retries.get(
                        "Signing in", progress, () -> Session.withPassword(http, identity, typed.password, typed.code))
                : accounts.signIns().open(http, identity, progress);
    }
}
