package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.io.system.Daemons;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Frame;

/** Stands in for the image services on loopback, since none can be had. Their official clients check its replies. */
public final class ImageServer implements AutoCloseable {
    public static final String KEY = "sk-test-0123456789";

    public final List<Request> requests = new CopyOnWriteArrayList<>();

    /** What the next requests get. Once it is empty, each gets the picture. */
    public final Queue<HttpHandler> answers = new ConcurrentLinkedQueue<>();

    public volatile byte[] picture = drawn(chest(0), 12);

    /** What a local server lists as its adapters. */
    public volatile String adapters = "[]";

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("Image server"));

    /** One POST. A form's fields are given as JSON too, with each file's headers and content. */
    public record Request(String path, String bearer, String googleKey, String type, JsonNode body) {}

    public ImageServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** A frame of the library's chest, from closed to open, trimmed. */
    public static Pixels chest(int frame) {
        List<Frame> frames = Fixtures.open(Path.of("sample-sheets/library/chest.json"))
                .sheet()
                .frames();
        return frames.get(Math.min(frame, frames.size() - 1)).art().pixels();
    }

    /** As a model would draw the art: large, on magenta. */
    public static byte[] drawn(Pixels art, double factor) {
        return Png.encode(Harm.on(Harm.enlarged(Harm.padded(art, 4), factor), Harm.MAGENTA));
    }

    /** Single quotes stand for double ones. */
    public static HttpHandler answer(int status, String json, String... header) {
        return exchange -> {
            byte[] body = json.replace('\'', '"').getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            if (header.length > 0) {
                exchange.getResponseHeaders().add(header[0], header[1]);
            }
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        };
    }

    /** Never answers. */
    public static HttpHandler silence() {
        return exchange -> {};
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public HttpHandler success() {
        return exchange -> {
            String path = exchange.getRequestURI().getPath();
            String image = Base64.getEncoder().encodeToString(picture);
            String draft = Base64.getEncoder().encodeToString(Png.encode(Fixtures.picture(1)));
            answer(
                            200,
                            path.endsWith(":generateContent")
                                    ? "{'candidates': [{'finishReason': 'STOP', 'content': {'role': 'model', 'parts': [{'thought': true, 'inlineData': {'mimeType': 'image/png', 'data': '"
                                            + draft
                                            + "'}}, {'text': 'Here.'}, {'inlineData': {'mimeType': 'image/png', 'data': '"
                                            + image + "'}}]}}]}"
                                    : path.startsWith("/sdapi/")
                                            ? "{'images': ['" + image + "'], 'info': ''}"
                                            : "{'created': 1, 'data': [{'b64_json': '" + image + "'}]"
                                                    + (path.equals("/api/v1/images")
                                                            ? ", 'usage': {'prompt_tokens': 1, 'completion_tokens': 1, 'total_tokens': 2, 'cost': 0.04}}"
                                                            : "}"))
                    .handle(exchange);
        };
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        if (exchange.getRequestMethod().equals("GET")) {
            answer(200, adapters).handle(exchange);
            return;
        }
        Headers headers = exchange.getRequestHeaders();
        String[] type = headers.getFirst("Content-Type").split("; ?boundary=", -1);
        byte[] body = exchange.getRequestBody().readAllBytes();
        requests.add(new Request(
                exchange.getRequestURI().toString(),
                headers.getFirst("Authorization"),
                headers.getFirst("x-goog-api-key"),
                type[0],
                type.length == 1 ? Json.parseOrMissing(body) : form(body, type[1])));
        Objects.requireNonNullElse(answers.poll(), success()).handle(exchange);
    }

    private static JsonNode form(byte[] body, String boundary) {
        ArrayNode parts = Json.object().arrayNode();
        Stream.of(new String(body, StandardCharsets.ISO_8859_1).split("--" + Pattern.quote(boundary), -1))
                .forEach(parts::add);
        return parts;
    }
}
