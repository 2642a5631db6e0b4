package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.system.Daemons;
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
        try (DatagramSocket dns = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            Daemons.named("DNS")
                    .newThread(() -> answerAlways(dns, "did=" + user.did()))
                    .start();
            IdentityResolver resolver =
                    new IdentityResolver(new Http(Network.of("", pds.plcUrl(), "127.0.0.1:" + dns.getLocalPort())));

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

    private static void answerAlways(DatagramSocket socket, String text) {
        try {
            while (!socket.isClosed()) {
                DatagramPacket query = new DatagramPacket(new byte[512], 512);
                socket.receive(query);
                ByteBuffer reply = ByteBuffer.allocate(1024)
                        .put(query.getData(), 0, query.getLength())
                        .putShort(2, (short) 0x8180)
                        .putShort(6, (short) 1);
                reply.putShort((short) 0xc00c)
                        .putShort((short) 16)
                        .putShort((short) 1)
                        .putInt(60)
                        .putShort((short) (text.length() + 1))
                        .put((byte) text.length())
                        .put(text.getBytes(UTF_8));
                socket.send(new DatagramPacket(reply.array(), reply.position(), query.getSocketAddress()));
            }
        } catch (IOException closed) {
            assertThat(socket.isClosed()).isTrue();
        }
    }
}
