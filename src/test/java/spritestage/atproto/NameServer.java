package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import spritestage.io.system.Daemons;

/** A DNS server on loopback, which gives every question the same answer. At first that is "no such name". */
final class NameServer implements AutoCloseable {
    private static final int FOUND = 0;
    private static final int FAULT = 2;
    private static final int NO_SUCH_NAME = 3;

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final String address = "127.0.0.1:" + socket.getLocalPort();
    private volatile int status = NO_SUCH_NAME;
    private volatile String text = "";

    NameServer() throws IOException {
        Daemons.named("DNS").newThread(this::serve).start();
    }

    String address() {
        return address;
    }

    void answer(String record) {
        text = record;
        status = FOUND;
    }

    void fail() {
        status = FAULT;
    }

    @Override
    public void close() {
        socket.close();
    }

    private void serve() {
        try {
            while (!socket.isClosed()) {
                DatagramPacket query = new DatagramPacket(new byte[512], 512);
                socket.receive(query);
                ByteBuffer reply = ByteBuffer.allocate(1024)
                        .put(query.getData(), 0, query.getLength())
                        .putShort(2, (short) (0x8180 | status));
                if (status == FOUND) {
                    reply.putShort(6, (short) 1)
                            .putShort((short) 0xc00c)
                            .putShort((short) 16)
                            .putShort((short) 1)
                            .putInt(60)
                            .putShort((short) (text.length() + 1))
                            .put((byte) text.length())
                            .put(text.getBytes(UTF_8));
                }
                socket.send(new DatagramPacket(reply.array(), reply.position(), query.getSocketAddress()));
            }
        } catch (IOException closed) {
            assertThat(socket.isClosed()).isTrue();
        }
    }
}
