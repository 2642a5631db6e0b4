package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import spritestage.io.system.Daemons;

/**
 * An HTTP proxy in front of the real servers on loopback, for the faults that they cannot produce. While it is open,
 * every new HTTP client in this process goes through it.
 */
public final class FaultProxy implements AutoCloseable {
    private static final Set<String> HOP_HEADERS =
            Set.of("host", "connection", "content-length", "transfer-encoding", "keep-alive", "upgrade", "expect");

    /** Every request so far, as the last part of its path. */
    public final List<String> requests = new CopyOnWriteArrayList<>();

    private final ProxySelector usual = ProxySelector.getDefault();
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Proxy"));
    private final HttpServer server;
    private volatile Rule rule = Call::pass;

    /** Decides each request's fate. One that is given no answer has its connection cut. */
    public interface Rule {
        void apply(Call call) throws IOException;
    }

    /** One request. */
    public static final class Call {
        public final String name;
        public final int index;
        /** How many requests of this name came before. */
        public final int repeats;

        private final HttpExchange exchange;
        private byte[] body;
        private URI target;

        private Call(HttpExchange exchange, List<String> requests) throws IOException {
            this.exchange = exchange;
            this.target = exchange.getRequestURI();
            this.body = exchange.getRequestBody().readAllBytes();
            this.name = exchange.getRequestURI().getPath().replaceAll(".*[/.]", "");
            this.index = requests.size();
            this.repeats = Collections.frequency(requests, name);
            requests.add(name);
        }

        public String text() {
            return new String(body, UTF_8);
        }

        /** The scheme, host and port that it was sent to. */
        public String server() {
            return "http://" + exchange.getRequestURI().getAuthority();
        }

        public String header(String header) {
            return exchange.getRequestHeaders().getFirst(header);
        }

        public Call divertedTo(String otherServer) {
            target = URI.create(otherServer + target.toString().substring(server().length()));
            return this;
        }

        public Call rewritten(UnaryOperator<String> change) {
            body = change.apply(text()).getBytes(UTF_8);
            return this;
        }

        /** Sends it on, and keeps the reply. */
        public HttpResponse<byte[]> deliver() {
            assertThat(target.getHost()).isIn("localhost", "127.0.0.1");
            HttpRequest.Builder request = HttpRequest.newBuilder(target)
                    .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
            exchange.getRequestHeaders().forEach((header, values) -> {
                if (!HOP_HEADERS.contains(header.toLowerCase(Locale.ROOT))) {
                    request.header(header, values.get(0));
                }
            });
            return LoopbackPds.get().send(request);
        }

        public void pass() throws IOException {
            passChanged(UnaryOperator.identity());
        }

        public void passChanged(UnaryOperator<String> change) throws IOException {
            HttpResponse<byte[]> reply = deliver();
            Map<String, String> headers = new HashMap<>();
            reply.headers().map().forEach((header, values) -> headers.put(header, values.get(0)));
            headers.keySet().removeAll(HOP_HEADERS);
            // Latin-1 carries any bytes through a string.
            send(reply.statusCode(), change.apply(new String(reply.body(), StandardCharsets.ISO_8859_1)), headers);
        }

        /** Single quotes in the body stand for double ones. */
        public void answer(int status, String json, Map<String, String> headers) throws IOException {
            send(status, json.replace('\'', '"'), headers);
        }

        private void send(int status, String content, Map<String, String> headers) throws IOException {
            headers.forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(content.getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    public FaultProxy() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                rule.apply(new Call(exchange, requests));
            }
        });
        server.start();
        ProxySelector.setDefault(ProxySelector.of(server.getAddress()));
    }

    /** Starts the count of requests again. */
    public void set(Rule newRule) {
        requests.clear();
        rule = newRule;
    }

    /** Applies the rule to requests of one name, and passes the rest. */
    public void on(String name, Rule fault) {
        set(call -> (call.name.equals(name) ? fault : (Rule) Call::pass).apply(call));
    }

    public void once(String name, Rule fault) {
        on(name, call -> (call.repeats == 0 ? fault : (Rule) Call::pass).apply(call));
    }

    @Override
    public void close() {
        ProxySelector.setDefault(usual);
        server.stop(0);
        threads.shutdownNow();
    }
}
