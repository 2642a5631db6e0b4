package spritestage.atproto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.message.Progress;
import spritestage.testing.FaultProxy;
import spritestage.testing.LoopbackPds;

class IdentityTest {
    private final LoopbackPds pds = LoopbackPds.get();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "zoe.example.com",
                " @Zoe.Example.COM ",
                "\u202azoe.example.com\u202c",
                "https://bsky.app/profile/zoe.example.com/post/1",
                "at://zoe.example.com/actor.rpg.sprite/self",
                "https://zoe.example.com/"
            })
    void aHandleIsTakenAsPasted(String pasted) {
        assertThat(AccountName.parse(pasted).value()).isEqualTo("zoe.example.com");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zoe", "zoe@example.com", "zoe..com", "-zoe.com", "10.0.0.1", "did:plc:", "zoé.com"})
    void otherTextIsRefused(String pasted) {
        assertThatThrownBy(() -> AccountName.parse(pasted)).hasMessageContaining("not a handle or a DID");
    }

    @Test
    void aHandleIsFoundByDnsAndMustBeClaimedBack() throws IOException {
        LoopbackPds.User user = pds.newUser();
        try (NameServer dns = new NameServer()) {
            dns.answer("did=" + user.did());
            IdentityResolver resolver = new IdentityResolver(new Http(Network.of("", pds.plcUrl(), dns.address())));

            assertThat(resolver.resolve(new AccountName(user.handle())))
                    .isEqualTo(new Identity(new AccountName(user.handle()), user.did(), URI.create(pds.url())));
            assertThat(resolver.resolve(new AccountName(user.did())).pds()).isEqualTo(URI.create(pds.url()));
            assertThatThrownBy(() -> resolver.resolve(new AccountName("impostor.test")))
                    .hasMessageContaining("does not claim the handle");
        }
    }

    @Test
    void onlyThePersonMayNameALoopbackOrPlainAddress() {
        assertThat(Addresses.given("localhost:2583/")).isEqualTo(URI.create("http://localhost:2583"));
        assertThatThrownBy(() -> Addresses.given("http://pds.example.com")).hasMessageContaining("not https");
        assertThat(List.of(
                        "https://localhost",
                        "http://127.0.0.1:1",
                        "https://10.1.2.3",
                        "https://100.64.0.1",
                        "https://[fd00::1]"))
                .allSatisfy(address -> assertThatThrownBy(() -> Addresses.discovered(address, false))
                        .hasMessageContaining("not a public"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"intranet", "pds.internal", "pds.LOCAL.", "a.localhost", "0177.0.0.1", "2130706433"})
    void aNameThatOnlyAProxyMightKnowIsNotPublic(String host) {
        assertThat(Addresses.canBePublic(host)).isFalse();
    }

    @Test
    void aNameServersFaultIsNotAMissingAccount() throws IOException {
        try (NameServer dns = new NameServer()) {
            IdentityResolver resolver = new IdentityResolver(new Http(Network.of("", pds.plcUrl(), dns.address())));
            AccountName nobody = new AccountName("nobody.test");
            assertThatThrownBy(() -> resolver.resolve(nobody)).hasMessageContaining("No account was found");
            dns.fail();
            assertThatThrownBy(() -> resolver.resolve(nobody))
                    .hasMessageContaining("name server (DNS) reported a fault");
        }
    }

    @Test
    void aNamedServerThatIsBusyOrSilentIsNotAMissingAccount() {
        try (FaultProxy proxy = new FaultProxy()) {
            IdentityResolver resolver = new IdentityResolver(
                    new Http(Network.of(pds.url(), pds.plcUrl(), ""), Duration.ofSeconds(3), Clock.systemUTC()));
            AccountName nobody = new AccountName("nobody.test");
            proxy.set(call -> call.answer(429, "", Map.of()));
            assertThatThrownBy(() -> resolver.resolve(nobody)).hasMessageContaining("too many requests");
            proxy.set(call -> call.answer(502, "", Map.of()));
            assertThatThrownBy(() -> resolver.resolve(nobody)).hasMessageContaining("fault of its own");
            proxy.set(call -> Progress.pause(Duration.ofMinutes(1)));
            assertThatThrownBy(() -> resolver.resolve(nobody)).hasMessageContaining("did not answer within");
        }
    }

    @Test
    void aServerThatSpeaksNoTlsIsNotSaidToBeLost() {
        Http http = new Http(Network.of(pds.url().replace("http:", "https:"), pds.plcUrl(), ""));
        assertThatThrownBy(() -> new IdentityResolver(http).resolve(new AccountName("nobody.test")))
                .hasMessageContaining("that of an https server");
    }
}
