package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.account.Account;
import spritestage.app.account.Accounts;
import spritestage.atproto.AccountName;
import spritestage.atproto.Http;
import spritestage.atproto.Identity;
import spritestage.atproto.Network;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.io.json.Json;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Artist;
import spritestage.testing.FaultProxy;
import spritestage.testing.FaultProxy.Call;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;

/** What a person is told, and what their account holds, when the network or the server fails. */
class FaultsTest {
    private Artist artist;
    private ObjectNode old;
    private FaultProxy proxy;

    @BeforeEach
    void start(@TempDir Path folder) {
        artist = new Artist(folder);
        old = artist.existing();
        proxy = new FaultProxy();
    }

    @AfterEach
    void stop() {
        proxy.close();
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void cutAtEachRequestInTurnTheAvatarIsWholeAndThePersonIsToldTheTruth(boolean delivered, boolean staysDown) {
        publish().succeeded();
        byte[] newImage = artist.pds.image(artist.user);
        List<String> requests = List.copyOf(proxy.requests);
        assertThat(requests).contains("getRecord", "getBlob", "createSession", "uploadBlob", "putRecord");
        for (int i = 0; i < requests.size(); i++) {
            int cut = i;
            artist.existing();
            proxy.set(call -> {
                if (call.index == cut && delivered) {
                    call.deliver();
                } else if (call.index < cut || (call.index > cut && !staysDown)) {
                    call.pass();
                }
            });

            Invocation run = publish();

            boolean isOld = artist.record().equals(old);
            assertThat(artist.pds.image(artist.user)).isEqualTo(isOld ? Png.encode(Fixtures.picture(0)) : newImage);
            assertThat(artist.pds.blob(artist.user, artist.record().at("/emotes/wave/emoteSheet")))
                    .isEqualTo(Png.encode(Fixtures.picture(1)));
            assertThat(Backup.read(artist.backups().get(0)).record()).isEqualTo(old);
            if (!staysDown || i > requests.indexOf("putRecord")) {
                run.succeeded();
                assertThat(isOld).isFalse();
            } else if (requests.get(i).equals("putRecord")) {
                run.failed(1, "either the whole old avatar or the whole new one");
            } else {
                run.failed(1, "was lost");
                assertThat(isOld).isTrue();
            }
        }
    }

    @Test
    void aLostReplyIsSettledByReadingTheRecord() {
        proxy.on("putRecord", call -> {});
        publish().failed(1, "was lost", "was not changed");
        assertThat(artist.record()).isEqualTo(old);

        proxy.on("putRecord", Call::deliver);
        publish().succeeded();
        assertThat(proxy.requests).containsOnlyOnce("putRecord");
        assertThat(artist.record().path("isCustom").asBoolean()).isTrue();
        assertThat(artist.backups()).hasSize(1);
    }

    @Test
    void aShortRateLimitIsWaitedOutAndALongOneIsReported() {
        long reset = Instant.now().plusSeconds(3590).getEpochSecond();
        proxy.on(
                "putRecord",
                call -> call.answer(
                        429, "{'error':'RateLimitExceeded'}", Map.of("RateLimit-Reset", Long.toString(reset))));
        publish().failed(1, "too many requests", "60 minutes", "was not changed");
        assertThat(proxy.requests).containsOnlyOnce("putRecord");

        proxy.once("uploadBlob", call -> call.answer(429, "", Map.of("Retry-After", "1")));
        assertThat(publish().succeeded().err()).contains("Waiting 1 second");
    }

    @Test
    void aServersFaultIsTriedAgainAndItsWordsAreOnlyText() {
        proxy.on("uploadBlob", call -> call.answer(503, "{'message':'\\u001b[2Jdown\\nerror: forged'}", Map.of()));
        Invocation run = publish();
        run.failed(1, "fault of its own (503", "was not changed");
        assertThat(run.err()).doesNotContain("\u001b", "\nerror: forged");

        proxy.once("putRecord", call -> call.answer(502, "<html>", Map.of()));
        publish().succeeded();
    }

    @Test
    void anExpiredTokenIsRefreshedAndARevokedOneIsReported() {
        FaultProxy.Rule expired = call -> call.answer(400, "{'error':'ExpiredToken'}", Map.of());
        proxy.set(call -> (Set.of("putRecord", "refreshSession").contains(call.name)
                        ? expired
                        : (FaultProxy.Rule) Call::pass)
                .apply(call));
        publish().failed(1, "expired or was revoked", "was not changed");

        proxy.once("putRecord", expired);
        publish().succeeded();
        assertThat(proxy.requests).containsSubsequence("putRecord", "refreshSession", "putRecord", "deleteSession");
    }

    @Test
    void aBlobThatIsWrongOrGoneStopsThePublish() {
        proxy.on("getBlob", call -> call.passChanged(bytes -> bytes + "!"));
        publish().failed(1, "does not match its CID");
        proxy.once(
                "getBlob", call -> call.answer(400, "{'error':'InvalidRequest','message':'Blob not found'}", Map.of()));
        publish().failed(1, "whole backup cannot be made", "--allow-part-backup");
        assertThat(artist.record()).isEqualTo(old);

        proxy.once("getBlob", call -> call.answer(400, "{'error':'BlobNotFound'}", Map.of()));
        artist.publish(Fixtures.HERO, "--yes", "--allow-part-backup").succeeded();
        assertThat(Backup.read(artist.backups().get(0)).blobs()).hasSize(1);
    }

    @Test
    void aScriptsYesDoesNotCoverARecordThatChangedMeanwhile() {
        ObjectNode theirs = old.deepCopy().put("name", "Theirs");
        proxy.on("putRecord", call -> {
            artist.pds.put(artist.user, theirs);
            call.pass();
        });
        publish().failed(1, "changed the record meanwhile", "\"Old\" → \"Theirs\"");
        assertThat(artist.record()).isEqualTo(theirs);
    }

    @Test
    void aTwoFactorAccountIsAskedForItsCode() {
        proxy.on("createSession", call -> {
            if (call.text().contains("RIGHT-CODE")) {
                call.pass();
            } else {
                boolean tried = call.text().contains("authFactorToken");
                call.answer(
                        tried ? 400 : 401,
                        tried ? "{'error':'InvalidToken'}" : "{'error':'AuthFactorTokenRequired'}",
                        Map.of());
            }
        });
        publish().failed(1, "emailed you a code", "SPRITESTAGE_AUTH_CODE");
        artist.answers(question -> question.contains("is wrong") ? "RIGHT-CODE" : "mistyped");
        publish().succeeded();
        artist.prompter = null;
        artist.environment.put("SPRITESTAGE_AUTH_CODE", "RIGHT-CODE");
        publish().succeeded();
    }

    @Test
    void theRealServerRefusesALargeBlobAndADeactivatedAccount() {
        Random random = new Random(1);
        Path large = Fixtures.write(
                artist.home.resolve("large.png"), Pixels.paint(1200, 1200, (x, y) -> random.nextInt() | 1 << 24));
        proxy.close();
        artist.publish(large, "--yes", "--layout", "native", "--grid", "3x4")
                .failed(1, "larger than", "was not changed");

        artist.pds.call("com.atproto.server.deactivateAccount", Json.object(), artist.user.token());
        publish().failed(1, "deactivated");
        Invocation.with(
                        artist.environment,
                        null,
                        "pull",
                        artist.user.did(),
                        "--out",
                        artist.home,
                        "--plc",
                        artist.pds.plcUrl())
                .failed(1, "The account is deactivated");
    }

    @Test
    void withNoNetworkThePersonIsToldAtOnce() {
        proxy.close();
        Invocation run = Invocation.with(
                artist.environment,
                null,
                "pull",
                "a.test",
                "--out",
                artist.home,
                "--pds",
                "127.0.0.1:" + LoopbackPds.freePort());
        run.failed(1, "cannot be reached");
        assertThat(run.err()).doesNotContain("tried again");
    }

    @Test
    void aWriteThatTimesOutIsNotSaidToHaveFailed() {
        proxy.on("putRecord", call -> Progress.pause(Duration.ofMinutes(1)));
        assertThatThrownBy(() -> write(Duration.ofSeconds(3), Progress.NONE))
                .hasMessageContaining("may yet carry the write out")
                .hasRootCauseInstanceOf(TimeoutException.class);
        assertThat(proxy.requests).containsOnlyOnce("putRecord");
    }

    @Test
    void aCancelBeforeTheWriteChangesNothingAndOneDuringItTellsTheTruth() {
        Thread worker = Thread.currentThread();
        FaultProxy.Rule cancelling = call -> {
            worker.interrupt();
            call.pass();
        };
        proxy.on("uploadBlob", cancelling);
        assertThatThrownBy(() -> write(Duration.ofMinutes(1), Progress.NONE)).isInstanceOf(CancellationException.class);
        Thread.interrupted();
        assertThat(artist.record()).isEqualTo(old);

        proxy.on("putRecord", cancelling);
        write(Duration.ofMinutes(1), Progress.NONE);
        Thread.interrupted();
        assertThat(artist.record()).isNotEqualTo(old);
    }

    private Invocation publish() {
        return artist.publish(Fixtures.HERO, "--yes");
    }

    private void write(Duration timeout, Progress progress) {
        Account account = new Account(
                new Accounts(UserFolders.under(artist.home), Keychain.NONE),
                new Http(Network.of(artist.pds.url(), artist.pds.plcUrl(), ""), timeout, Clock.systemUTC()),
                new Identity(new AccountName(artist.user.handle()), artist.user.did(), URI.create(artist.pds.url())));
        ComposedAvatar bake = ComposedAvatar.of(Fixtures.open(Fixtures.HERO).sheet(), AvatarSettings.DEFAULT);
        account.write(
                Change.publishing(account.read(progress), bake, false, Instant.now()),
                new Account.Password(artist.user.appPassword(), ""),
                false,
                progress);
    }
}
