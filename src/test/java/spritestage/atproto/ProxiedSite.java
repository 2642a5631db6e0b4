package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import spritestage.io.system.Daemons;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** An https site on loopback with a certificate of its own, and a proxy that takes every connection to it. */
final class ProxiedSite implements AutoCloseable {
    static final String HOST = "zoe.example.com";
    static final String KEYS_PASSWORD = "testing";

    /** By path. A number is a status, an address is a redirect, and single quotes stand for double ones. */
    final Map<String, String> pages = new ConcurrentHashMap<>();
    /** What the proxy was asked. */
    final List<String> tunnels = new CopyOnWriteArrayList<>();
    /** The name of every header that reached the site. */
    final List<String> headers = new CopyOnWriteArrayList<>();

    final Path keys;
    final Path certificate;
    volatile int proxyStatus = 200;

    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Tunnel"));
    private final HttpsServer site = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ServerSocket proxy = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());

    /** The certificate is valid for 90 days from a date as keytool takes it, such as {@code -1d}. */
    ProxiedSite(Path folder, String validFrom) throws IOException, GeneralSecurityException {
        keys = folder.resolve("keys.p12");
        certificate = folder.resolve("authority.pem");
        keytool("-genkeypair -alias authority -keyalg EC -dname CN=Authority -ext bc:c -startdate -1d");
        keytool("-genkeypair -alias site -signer authority -keyalg EC -dname CN=" + HOST + " -ext san=dns:" + HOST
                + " -startdate " + validFrom);
        Fixtures.write(certificate, keytool("-exportcert -alias authority -rfc"));
        KeyStore store = KeyStore.getInstance(keys.toFile(), KEYS_PASSWORD.toCharArray());
        store.deleteEntry("authority");
        KeyManagerFactory managers = KeyManagerFactory.getInstance("SunX509");
        managers.init(store, KEYS_PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        site.setHttpsConfigurator(new HttpsConfigurator(tls));
        site.createContext("/", this::answer);
        site.start();
        threads.execute(this::tunnel);
    }

    int proxyPort() {
        return proxy.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        proxy.close();
        site.stop(0);
        threads.shutdownNow();
    }

    private String keytool(String arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                keys.toString(),
                "-storepass",
                KEYS_PASSWORD));
        command.addAll(List.of(arguments.split(" ", -1)));
        return Invocation.finish(new ProcessBuilder(command)).succeeded().out();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            headers.addAll(exchange.getRequestHeaders().keySet());
            String page = pages.getOrDefault(exchange.getRequestURI().getPath(), "{'error':'RecordNotFound'}");
            int usual = page.startsWith("http") ? 302 : page.contains("NotFound") ? 400 : 200;
            exchange.getResponseHeaders().add("Location", page.strip());
            exchange.sendResponseHeaders(page.matches("\\d+") ? Integer.parseInt(page) : usual, 0);
            exchange.getResponseBody().write(page.replace('\'', '"').getBytes(UTF_8));
        }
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
                int status = proxyStatus;
                client.getOutputStream()
                        .write(("HTTP/1.1 " + status + " Answer\r\nContent-Length: 0\r\n\r\n").getBytes(UTF_8));
                if (status != 200) {
                    client.close();
                    continue;
                }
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
