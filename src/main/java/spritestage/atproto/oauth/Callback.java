package spritestage.atproto.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.nimbusds.oauth2.sdk.id.State;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spritestage.io.files.Resources;
import spritestage.io.system.Daemons;
import spritestage.message.UserException;

/** Listens on loopback for the browser to come back from the server's pages. */
final class Callback implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final String PAGE = new String(Resources.bytes("oauth/callback.html"), UTF_8);

    private final HttpServer server;
    private final String state = new State().getValue();
    private final CompletableFuture<Map<String, String>> answer = new CompletableFuture<>();

    Callback() {
        try {
            server =
                    HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw new UserException(
                    "SpriteStage cannot listen on 127.0.0.1 for the browser's answer. Allow it in your firewall, or use an app password.",
                    e);
        }
        // A browser opens spare connections and leaves them silent, so each gets a thread.
        server.setExecutor(work -> Daemons.named("Sign-in").newThread(work).start());
        server.createContext(URI.create(Client.REDIRECT).getPath(), this::receive);
        server.start();
    }

    String address() {
        return Client.REDIRECT.replace(
                "127.0.0.1", "127.0.0.1:" + server.getAddress().getPort());
    }

    String state() {
        return state;
    }

    /** The query that the browser brought. */
    Map<String, String> await() {
        try {
            return answer.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (TimeoutException | ExecutionException e) {
            throw new UserException(
                    "The sign-in was not approved within " + PATIENCE.toMinutes() + " minutes. Start it again.", e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }

    /** Any program or page can call this address, so a call without the right {@code state} does not end the wait. */
    private void receive(HttpExchange exchange) throws IOException {
        Map<String, String> query =
                fields(requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
        boolean ours = MessageDigest.isEqual(
                state.getBytes(UTF_8), query.getOrDefault("state", "").getBytes(UTF_8));
        String outcome = query.containsKey("code") ? "Approved" : "Not signed in";
        byte[] page = PAGE.replace("{{outcome}}", ours ? outcome : "This link is not for the sign-in in progress")
                .getBytes(UTF_8);
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
            exchange.getResponseHeaders().add("Cache-Control", "no-store");
            exchange.sendResponseHeaders(ours ? 200 : 400, page.length);
            exchange.getResponseBody().write(page);
        } finally {
            if (ours) {
                answer.complete(query);
            }
        }
    }

    private static Map<String, String> fields(String query) {
        return Pattern.compile("&")
                .splitAsStream(query)
                .map(field -> field.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8), (first, later) -> first));
    }
}
