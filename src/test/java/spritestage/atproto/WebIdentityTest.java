package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.system.Daemons;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;

/**
 * Well-known handles and did:web, which need https and a public name. The program runs with an empty hosts file and a
 * proxy that takes every https connection to one server here, so nothing leaves the machine.
 */
class WebIdentityTest {
    private static final String HOST = "zoe.example.com";
    private static final String DID = "did:web:" + HOST;

    private final Map<String, String> pages = new ConcurrentHashMap<>();
    private final List<String> tunnels = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Tunnel"));
    private HttpsServer site;
    private ServerSocket proxy;

    @TempDir
    Path folder;

    @BeforeEach
    void serve() throws IOException, GeneralSecurityException {
        Path keys = folder.resolve("keys.p12");
        Invocation.finish(
                        new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "keytool")
                                        .toString(),
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=" + HOST,
                                "-ext",
                                "san=dns:" + HOST,
                                "-keystore",
                                keys.toString(),
                                "-storepass",
                                "testing"),
                        "")
                .succeeded();
        javax.net.ssl.KeyManagerFactory managers = javax.net.ssl.KeyManagerFactory.getInstance("PKIX");
        managers.init(KeyStore.getInstance(keys.toFile(), "testing".toCharArray()), "testing".toCharArray());
        javax.net.ssl.SSLContext tls = javax.net.ssl.SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        site = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.setHttpsConfigurator(new HttpsConfigurator(tls));
        site.createContext("/", exchange -> {
            try (exchange) {
                String page = pages.getOrDefault(exchange.getRequestURI().getPath(), "{'error':'RecordNotFound'}");
                exchange.getResponseHeaders().add("Location", page.strip());
                exchange.sendResponseHeaders(page.startsWith("http") ? 302 : page.contains("NotFound") ? 400 : 200, 0);
                exchange.getResponseBody().write(page.replace('\'', '"').getBytes(UTF_8));
            }
        });
        site.start();
        proxy = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
        threads.execute(this::tunnel);
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
        site.stop(0);
        threads.shutdownNow();
    }

    @Test
    void aWellKnownHandleLeadsToADidWebDocumentThatMustClaimItAndNameAPublicServer() {
        pages.put("/.well-known/atproto-did", "https://" + HOST + "/moved");
        pages.put("/moved", DID + "\n");
        document(HOST, "https://" + HOST);
        assertThat(dryRun("https://bsky.app/profile/Zoe.Example.com")
                        .succeeded()
                        .out())
                .contains("Would create at://" + DID);

        document("other.example.com", "https://" + HOST);
        dryRun(HOST).failed(1, "does not claim the handle");

        document(HOST, "https://inside.example.com");
        dryRun(DID).failed(1, "not a public https address");

        pages.put("/.well-known/did.json", "http://127.0.0.1:" + proxy.getLocalPort() + "/");
        dryRun(DID).failed(1, "not a public https address");
        assertThat(tunnels).isNotEmpty().allMatch(request -> request.startsWith("CONNECT " + HOST + ":443"));
    }

    private void document(String handle, String pds) {
        pages.put(
                "/.well-known/did.json",
                "{'id':'" + DID + "','alsoKnownAs':['at://" + handle
                        + "'],'service':[{'id':'#atproto_pds','type':'AtprotoPersonalDataServer','serviceEndpoint':'"
                        + pds + "'}]}");
    }

    private Invocation dryRun(String account) {
        return Invocation.finish(
                Invocation.process(
                        List.of(
                                "-XX:TieredStopAtLevel=1",
                                "-Djdk.net.hosts.file="
                                        + Fixtures.write(folder.resolve("hosts"), "127.0.0.1 inside.example.com\n"),
                                "-Dhttps.proxyHost=127.0.0.1",
                                "-Dhttps.proxyPort=" + proxy.getLocalPort(),
                                "-Djavax.net.ssl.trustStore=" + folder.resolve("keys.p12"),
                                "-Djavax.net.ssl.trustStorePassword=testing"),
                        "publish",
                        Fixtures.MUSHROOM,
                        "--dry-run",
                        "--account",
                        account,
                        "--plc",
                        "https://" + HOST,
                        "--dns",
                        "127.0.0.1:" + LoopbackPds.freePort()),
                "");
    }

    private void tunnel() {
        try {
            while (!proxy.isClosed()) {
                Socket client = proxy.accept();
                StringBuilder request = new StringBuilder();
                while (request.indexOf("\r\n\r\n") < 0 && request.length() < 4096) {
                    request.append((char) client.getInputStream().read());
                }
                tunnels.add(request.toString());
                client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
                Socket server = new Socket(
                        InetAddress.getLoopbackAddress(), site.getAddress().getPort());
                threads.execute(() -> pipe(client, server));
                threads.execute(() -> pipe(server, client));
            }
        } catch (IOException e) {
            assertThat(proxy.isClosed()).isTrue();
        }
    }

    private static void pipe(Socket from, Socket to) {
        try (from;
                to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException e) {
            assertThat(from.isClosed()).isTrue();
        }
    }
}
