package spritestage.atproto.oauth;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.util.Base64URL;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.account.Account;
import spritestage.app.account.Accounts;
import spritestage.atproto.Network;
import spritestage.atproto.Session;
import spritestage.io.json.Json;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.publish.Change;
import spritestage.testing.Artist;
import spritestage.testing.FaultProxy;
import spritestage.testing.Fixtures;
import spritestage.testing.Judges;
import spritestage.testing.LoopbackPds;

/**
 * A server like bsky.social. The proxy splits the real PDS in two: its own port only signs people in, and the account's
 * document names another port, which only holds the repository.
 */
class EntrywayTest {
    private static final Set<String> REPOSITORY =
            Set.of("getRecord", "getBlob", "uploadBlob", "putRecord", "deleteRecord");

    private final FaultProxy proxy = new FaultProxy();
    private final String entryway = LoopbackPds.get().url();
    private final String host = "http://localhost:" + LoopbackPds.freePort();
    private Artist artist;

    /** The real PDS accepts only proofs that carry its own address, so the host goes by that unless a test says otherwise. */
    private volatile String hostCallsItself = entryway;

    @BeforeEach
    void start(@TempDir Path folder) {
        artist = new Artist(folder);
        artist.existing();
        proxy.set(this::split);
    }

    @AfterEach
    void stop() {
        proxy.close();
    }

    @Test
    void aPasswordGoesToTheEntrywayAndTheAvatarToTheAccountsOwnHost() {
        artist.environment.remove("SPRITESTAGE_APP_PASSWORD");
        artist.answers(question ->
                question.contains(" at " + URI.create(entryway).getAuthority()) ? artist.user.appPassword() : "wrong");
        artist.publish(Fixtures.HERO, "--yes", "--name", "New").succeeded();
        assertThat(artist.record().path("name").asText()).isEqualTo("New");
        artist.restore("--yes").succeeded();
        assertThat(artist.record().path("name").asText()).isEqualTo("Old");
    }

    @Test
    void theBrowserSignsInAtTheEntrywayAndEachServerGetsItsOwnProofs() {
        Accounts accounts = new Accounts(UserFolders.under(artist.home), Keychain.NONE);
        Network network = Network.of(entryway, artist.pds.plcUrl(), "");
        Account account = accounts.find(artist.user.handle(), network, Progress.NONE);
        SignIn signIn = account.signInWithBrowser(
                Accounts.client(""), page -> Judges.approve(page.toString(), "Authorize"), Progress.NONE);
        assertThat(signIn.identity().pds()).hasToString(host);
        assertThat(signIn.issuer()).isEqualTo(entryway);

        account.write(Change.removing(account.read(Progress.NONE)), new Account.SignedIn(), false, Progress.NONE);
        assertThat(artist.record().isMissingNode()).isTrue();

        hostCallsItself = host;
        List<JsonNode> proofs = new CopyOnWriteArrayList<>();
        proxy.set(call -> {
            if (call.name.equals("putRecord")) {
                proofs.add(Json.parseOrMissing(new Base64URL(call.header("DPoP").split("\\.", -1)[1]).decode()));
                boolean first = call.repeats == 0;
                call.answer(
                        first ? 401 : 200,
                        first ? "{'error':'use_dpop_nonce'}" : "{'cid':'c'}",
                        Map.of("DPoP-Nonce", "of-the-host"));
            } else {
                split(call);
            }
        });
        try (Session session = accounts.signIns().open(account.http(), account.identity(), Progress.NONE)) {
            session.swap("actor.rpg.sprite", "self", Json.object(), null);
        }
        assertThat(proofs).map(proof -> proof.path("nonce").asText()).containsExactly("", "of-the-host");
        assertThat(proofs)
                .map(proof -> proof.path("htu").asText())
                .containsOnly(host + "/xrpc/com.atproto.repo.putRecord");

        assertThat(accounts.signIns().signOut(signIn.through(network), Progress.NONE))
                .isEmpty();
        assertThat(proxy.requests).endsWith("revoke");
    }

    @Test
    void aPdsThatOffersNoOauthIsNotTakenForAnEntryway() {
        proxy.set(call -> {
            if (call.name.startsWith("oauth-")) {
                call.answer(404, "", Map.of());
            } else {
                call.pass();
            }
        });
        artist.publish(Fixtures.HERO, "--yes").succeeded();
        assertThat(proxy.requests).doesNotContain(artist.user.did());
    }

    private void split(FaultProxy.Call call) throws IOException {
        boolean atHost = call.server().equals(host);
        boolean metadata = call.name.equals("oauth-protected-resource");
        if (call.server().equals(artist.pds.plcUrl())) {
            call.passChanged(document -> document.replace(entryway, host));
        } else if (atHost != (metadata || REPOSITORY.contains(call.name))) {
            call.answer(404, "", Map.of());
        } else if (metadata) {
            call.answer(
                    200,
                    "{'resource':'" + hostCallsItself + "','authorization_servers':['" + entryway + "']}",
                    Map.of());
        } else {
            call.divertedTo(entryway).pass();
        }
    }
}
