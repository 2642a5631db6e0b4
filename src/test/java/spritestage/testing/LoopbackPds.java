package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import spritestage.io.json.Json;
import spritestage.io.system.Daemons;

/** The official PDS and a PLC directory on loopback, started once for all the tests. */
public final class LoopbackPds {
    public static final String MAIN_PASSWORD = "main-password";

    private static LoopbackPds running;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final AtomicInteger accounts = new AtomicInteger();
    private final int port = freePort();
    private final int plcPort = freePort();

    /** A new account, with an app password, and a token with which a test plays another app. */
    public record User(String handle, String did, String appPassword, String token) {}

    private LoopbackPds() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("bin/pds").redirectErrorStream(true);
        builder.environment().putAll(Map.of("PDS_PORT", Integer.toString(port), "PLC_PORT", Integer.toString(plcPort)));
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        BufferedReader output = process.inputReader(UTF_8);
        StringBuilder log = new StringBuilder();
        assertThat(output.lines().peek(log::append).anyMatch(line -> line.startsWith("READY")))
                .as("The PDS did not start: %s", log)
                .isTrue();
        Daemons.named("PDS output")
                .newThread(() -> output.lines().forEach(line -> {}))
                .start();
    }

    public static synchronized LoopbackPds get() {
        try {
            running = running == null ? new LoopbackPds() : running;
            return running;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String url() {
        return "http://localhost:" + port;
    }

    public String plcUrl() {
        return "http://localhost:" + plcPort;
    }

    public User newUser() {
        String handle = "artist" + accounts.incrementAndGet() + ".test";
        JsonNode account = call(
                "com.atproto.server.createAccount",
                Json.object()
                        .put("handle", handle)
                        .put("email", handle + "@example.com")
                        .put("password", MAIN_PASSWORD),
                null);
        String token = account.path("accessJwt").asText();
        return new User(
                handle,
                account.path("did").asText(),
                call("com.atproto.server.createAppPassword", Json.object().put("name", "tests"), token)
                        .path("password")
                        .asText(),
                token);
    }

    /** The account's record, or a missing node. */
    public JsonNode record(User user) {
        return stored(user).path("value");
    }

    public String cid(User user) {
        return stored(user).path("cid").asText();
    }

    public byte[] image(User user) {
        return blob(user, record(user).path("spriteSheet"));
    }

    public byte[] blob(User user, JsonNode ref) {
        return send(request("com.atproto.sync.getBlob?did=" + user.did + "&cid="
                        + ref.path("ref").path("$link").asText()))
                .body();
    }

    public JsonNode upload(User user, byte[] png) {
        return checked(request("com.atproto.repo.uploadBlob")
                        .header("Content-Type", "image/png")
                        .header("Authorization", "Bearer " + user.token)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(png)))
                .path("blob");
    }

    public void put(User user, JsonNode record) {
        call(
                "com.atproto.repo.putRecord",
                Json.object()
                        .put("repo", user.did)
                        .put("collection", "actor.rpg.sprite")
                        .put("rkey", "self")
                        .set("record", record),
                user.token);
    }

    public HttpResponse<byte[]> send(HttpRequest.Builder request) {
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode stored(User user) {
        return Json.parseOrMissing(
                send(request("com.atproto.repo.getRecord?collection=actor.rpg.sprite&rkey=self&repo=" + user.did))
                        .body());
    }

    public JsonNode call(String method, JsonNode input, String token) {
        HttpRequest.Builder request = request(method)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(input.toString()));
        return checked(token == null ? request : request.header("Authorization", "Bearer " + token));
    }

    private JsonNode checked(HttpRequest.Builder request) {
        HttpResponse<byte[]> reply = send(request);
        assertThat(reply.statusCode()).as(new String(reply.body(), UTF_8)).isEqualTo(200);
        return Json.parseOrMissing(reply.body());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url() + "/xrpc/" + path));
    }
}
