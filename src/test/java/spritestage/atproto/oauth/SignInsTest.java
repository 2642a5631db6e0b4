package spritestage.atproto.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.account.Accounts;
import spritestage.atproto.AccountName;
import spritestage.atproto.Blob;
import spritestage.atproto.Http;
import spritestage.atproto.Identity;
import spritestage.atproto.Network;
import spritestage.atproto.Session;
import spritestage.io.json.Json;
import spritestage.io.keychain.Keychain;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.testing.FaultProxy;
import spritestage.testing.Fixtures;
import spritestage.testing.Judges;
import spritestage.testing.LoopbackPds;

/** The checks that a browser sign-in makes, against the real PDS with a proxy that bends its answers. */
class SignInsTest {
    private final LoopbackPds pds = LoopbackPds.get();
    private final LoopbackPds.User user = pds.newUser();
    private final FaultProxy proxy = new FaultProxy();
    private final Http http = new Http(Network.of(pds.url().replace("localhost", "127.0.0.1"), pds.plcUrl(), ""));
    private final Identity identity = new Identity(
            new AccountName(user.handle()), user.did(), http.network().pds());
    private SignIns signIns;

    @BeforeEach
    void start(@TempDir Path folder) {
        signIns = new SignIns(folder, Keychain.NONE);
    }

    @AfterEach
    void stop() {
        proxy.close();
    }

    @Test
    void aDeniedSignInSaysSo() {
        assertThatThrownBy(() -> signIn(page ->
                        assertThat(Judges.approve(page.toString(), "Deny")).contains("Not signed in")))
                .hasMessageContaining("was denied");
        assertThat(signIns.all()).isEmpty();
    }

    @Test
    void anAnswerWithAnotherStateIsIgnoredAndOneFromAnotherIssuerIsRefused() {
        AtomicReference<String> pushed = new AtomicReference<>();
        proxy.on("par", call -> {
            pushed.set(URLDecoder.decode(call.text().replace("&", "\n"), UTF_8));
            call.pass();
        });
        Function<String, String> field = name -> pushed.get()
                .lines()
                .filter(line -> line.startsWith(name + "="))
                .findFirst()
                .orElseThrow()
                .substring(name.length() + 1);
        ToIntFunction<String> callBack =
                query -> pds.send(HttpRequest.newBuilder(URI.create(field.apply("redirect_uri") + "?code=c&" + query)))
                        .statusCode();

        assertThatThrownBy(() -> signIn(page -> {
                    assertThat(callBack.applyAsInt("state=guess&iss=" + pds.url()))
                            .isEqualTo(400);
                    assertThat(callBack.applyAsInt("state=" + field.apply("state") + "&iss=http://localhost:1"))
                            .isEqualTo(200);
                }))
                .hasMessageContaining("another server");
        assertThat(field.apply("scope")).isEqualTo("atproto repo:actor.rpg.sprite blob:image/png");
        assertThat(field.apply("code_challenge_method")).isEqualTo("S256");
        assertThat(proxy.requests).doesNotContain("token");
    }

    @ParameterizedTest
    @CsvSource({"'\"sub\":\"did:plc:','\"sub\":\"did:web:',not as", "' blob:image/png','',did not grant"})
    void tokensForAnotherAccountOrTooFewScopesAreRevoked(String from, String to, String complaint) {
        proxy.on("token", call -> call.passChanged(reply -> reply.replace(from, to)));
        assertThatThrownBy(() -> signIn(page -> Judges.approve(page.toString(), "Authorize")))
                .hasMessageContaining(complaint);
        assertThat(proxy.requests).endsWith("revoke");
        assertThat(signIns.all()).isEmpty();
    }

    @Test
    void anExpiredTokenIsRefreshedAndARevokedSignInIsForgotten() {
        signIn(page -> Judges.approve(page.toString(), "Authorize"));
        proxy.once("uploadBlob", call -> call.answer(401, "{'error':'invalid_token'}", Map.of()));
        try (Session session = signIns.open(http, identity, Progress.NONE)) {
            session.upload(Blob.of(Png.encode(Fixtures.picture(0)), "image/png"));
            assertThat(proxy.requests).containsSubsequence("token", "uploadBlob", "token", "uploadBlob");
            assertThatThrownBy(() -> session.swap("app.bsky.feed.post", "self", Json.object(), null))
                    .hasMessageContaining("does not allow");
        }

        // The reply is lost, so the token that we still hold has been used.
        proxy.on("token", call -> {
            if (call.repeats == 0) {
                call.pass();
            } else {
                call.deliver();
            }
        });
        assertThatThrownBy(() -> signIns.open(http, identity, Progress.NONE)).hasMessageContaining("was lost");
        proxy.set(FaultProxy.Call::pass);
        assertThatThrownBy(() -> signIns.open(http, identity, Progress.NONE)).hasMessageContaining("Sign in again");
        assertThat(signIns.all()).isEmpty();
    }

    @Test
    void aCancelDuringARefreshKeepsTheNewToken() {
        signIn(page -> Judges.approve(page.toString(), "Authorize"));
        Thread worker = Thread.currentThread();
        // The first request only fetches a nonce. The second spends the token, and its reply outlasts a cancel's wait.
        proxy.on(
                "token",
                call -> call.passChanged(reply -> {
                    if (reply.contains("refresh_token")) {
                        worker.interrupt();
                        Progress.pause(Duration.ofSeconds(4));
                    }
                    return reply;
                }));
        Blob image = Blob.of(Png.encode(Fixtures.picture(0)), "image/png");
        try (Session session = signIns.open(http, identity, Progress.NONE)) {
            assertThatThrownBy(() -> session.upload(image)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }

        proxy.set(FaultProxy.Call::pass);
        try (Session session = signIns.open(http, identity, Progress.NONE)) {
            session.upload(image);
        }
        assertThat(proxy.requests).containsSubsequence("token", "uploadBlob");
    }

    @Test
    void aWrongClockIsNamedAndCostsNoSignIn() {
        Function<Duration, Http> wrongBy =
                error -> new Http(http.network(), Duration.ofMinutes(1), Clock.offset(Clock.systemUTC(), error));
        assertThatThrownBy(() -> signIns.signIn(
                        wrongBy.apply(Duration.ofHours(5)), identity, Accounts.client(""), page -> {}, Progress.NONE))
                .hasMessageContaining("clock is about 5 hours ahead of");

        signIn(page -> Judges.approve(page.toString(), "Authorize"));
        assertThatThrownBy(() -> signIns.open(wrongBy.apply(Duration.ofDays(-3)), identity, Progress.NONE))
                .hasMessageContaining("clock is about 3 days behind");
        signIns.open(http, identity, Progress.NONE).close();
        assertThat(signIns.all()).hasSize(1);
    }

    @Test
    void aServerThatMisnamesItsIssuerOrRefusesTheClientSendsNoOneToTheBrowser() {
        List<URI> pages = new ArrayList<>();
        assertThatThrownBy(() -> signIns.signIn(
                        http, identity, Accounts.client("http://localhost?scope=atproto"), pages::add, Progress.NONE))
                .hasMessageContaining("Use an app password, or a hosted client id");
        proxy.on(
                "oauth-authorization-server",
                call -> call.passChanged(reply -> reply.replace("\"issuer\":\"http", "\"issuer\":\"https")));
        assertThatThrownBy(() -> signIn(pages::add)).hasMessageContaining("not trusted");
        proxy.on(
                "oauth-authorization-server",
                call -> call.passChanged(reply -> reply.replaceAll("http://[^\"]+/authorize", "file:///bin/sh")));
        assertThatThrownBy(() -> signIn(pages::add)).hasMessageContaining("not a server's address");
        assertThat(pages).isEmpty();
    }

    private void signIn(Consumer<URI> browser) {
        signIns.signIn(http, identity, Accounts.client(""), browser, Progress.NONE);
    }
}
