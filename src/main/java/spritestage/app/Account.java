package spritestage.app;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import spritestage.atproto.AccountName;
import spritestage.atproto.Http;
import spritestage.atproto.IdentityResolver;
import spritestage.atproto.Network;
import spritestage.atproto.Repo;
import spritestage.atproto.Session;
import spritestage.avatar.Bake;
import spritestage.io.Progress;
import spritestage.io.UserFolders;
import spritestage.publish.Backups;
import spritestage.publish.Change;
import spritestage.publish.Published;
import spritestage.publish.Publisher;

/** An account that has been found, and what it holds. Looking needs no password; only publishing does. */
public record Account(Http http, Repo repo, Published published) {
    public static Account find(String pasted, Network network, Progress progress) {
        AccountName name = AccountName.parse(pasted);
        progress.report("Looking up " + name);
        Http http = new Http(network);
        Repo repo = new Repo(http, new IdentityResolver(http).resolve(name));
        return new Account(http, repo, Published.read(repo, progress));
    }

    /** The same account as it is now. */
    public Account refreshed(Progress progress) {
        return new Account(http, repo, Published.read(repo, progress));
    }

    public Change plan(Bake bake, boolean dropEmotes) {
        return Change.of(published, bake, dropEmotes, Instant.now());
    }

    /** Signs in, publishes and signs out. Returns the folder of the backup, when an avatar was replaced. */
    public Optional<Path> publish(Change change, String password, UserFolders folders, Progress progress) {
        progress.report("Signing in");
        try (Session session = Session.signIn(http, repo.identity(), password)) {
            return new Publisher(repo, session, new Backups(folders.backups())).publish(change, progress);
        }
    }
}
