package spritestage.app.account;

import java.util.List;
import java.util.Optional;
import spritestage.atproto.AccountName;
import spritestage.atproto.Http;
import spritestage.atproto.Identity;
import spritestage.atproto.IdentityResolver;
import spritestage.atproto.Network;
import spritestage.atproto.Retries;
import spritestage.atproto.oauth.Client;
import spritestage.atproto.oauth.SignIn;
import spritestage.atproto.oauth.SignIns;
import spritestage.avatar.Lexicon;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.publish.Backup;
import spritestage.publish.Backups;
import spritestage.setting.Setting;

/** Finds accounts, and signs in to them and out. */
public record Accounts(UserFolders folders, SignIns signIns) {
    /** The narrowest scopes that can write an avatar. */
    private static final List<String> SCOPES = List.of("repo:" + Lexicon.COLLECTION, "blob:" + Lexicon.MIME_TYPE);

    /** The setting that holds a hosted client id. */
    public static final Setting<Optional<String>> CLIENT_ID = Setting.ofText("oauth.clientId", "The client id");

    public static final String NO_KEYCHAIN =
            "There is no unlocked keychain, so the sign-in is kept in memory only, and ends when SpriteStage does.";

    public Accounts(UserFolders folders, Keychain keychain) {
        this(folders, new SignIns(folders.signIns(), keychain));
    }

    public static Client client(String hostedId) {
        return Client.of(hostedId, SCOPES);
    }

    public Backups backups() {
        return new Backups(folders.backups());
    }

    /** Where the person names no server, those that they named when they signed in to the account still stand. */
    public Network networkFor(AccountName name, Network given) {
        return given.equals(Network.PUBLIC)
                ? signIns.all().stream()
                        .filter(signIn -> signIn.isOf(name))
                        .map(SignIn::network)
                        .findFirst()
                        .orElse(given)
                : given;
    }

    public Account find(String pasted, Network given, Progress progress) {
        AccountName name = AccountName.parse(pasted);
        Http http = new Http(networkFor(name, given));
        return new Account(
                this,
                http,
                Retries.get("Looking up " + name, progress, () -> new IdentityResolver(http).resolve(name)));
    }

    /** The account is found by its DID, since its handle may have changed hands. */
    public Account ownerOf(Backup backup, Network given, Progress progress) {
        Account found = find(backup.did(), given, progress);
        return AccountName.isHandle(backup.account())
                ? new Account(
                        this,
                        found.http(),
                        new Identity(
                                new AccountName(backup.account()),
                                backup.did(),
                                found.identity().pds()))
                : found;
    }
}
