package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.atproto.BlobRef;
import spritestage.cli.Terminal;
import spritestage.io.BoundedFiles;
import spritestage.io.Json;
import spritestage.io.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;

/** Publishing from the command line, to the official PDS. */
class PublishTest {
    private final LoopbackPds pds = LoopbackPds.get();
    private final LoopbackPds.User user = pds.newUser();

    @TempDir
    Path home;

    @Test
    void aFirstPublishSendsWhatExportWrites() {
        Invocation.of("export", Fixtures.HERO, "--format", "rpg-actor", "--out", home, "--name", "Zoé")
                .succeeded();

        assertThat(publish(Fixtures.HERO, "--name", "Zoé").succeeded().out())
                .isEqualToIgnoringNewLines("at://" + user.did() + "/actor.rpg.sprite/self");

        assertThat(home.resolve("sprite.png")).hasBinaryContent(pds.image(user));
        assertThat(untimed(pds.record(user)))
                .isEqualTo(untimed(Json.read(home.resolve("record.json")).node()));
    }

    @Test
    void aStandardGridIsPublishedPixelForPixel() {
        Random random = new Random(1);
        Pixels noise = Pixels.paint(144, 192, (x, y) -> random.nextInt());
        publish(Fixtures.write(home.resolve("grid.png"), noise), "--cell", "48x48")
                .succeeded();
        assertThat(Png.decode("blob", pds.image(user))).isEqualTo(noise);
    }

    @Test
    void nothingIsWrittenForALongNameAWrongPasswordOrADryRun() {
        publish(Fixtures.HERO, "--name", "跳".repeat(34)).failed(1, "102 bytes");
        run(pds.url(), "wrong", null, Fixtures.HERO).failed(1, "did not accept");
        run(pds.url(), "", null, Fixtures.HERO).failed(1, "SPRITESTAGE_APP_PASSWORD");
        assertThat(run(pds.url(), "", null, Fixtures.HERO, "--dry-run")
                        .succeeded()
                        .out())
                .contains("Would create", "columns: 3");
        run("http://127.0.0.1:" + LoopbackPds.freePort(), "x", null, Fixtures.HERO)
                .failed(1, "cannot be reached");
        assertThat(pds.record(user).isMissingNode()).isTrue();
    }

    @Test
    void replacingKeepsWhatIsNotOursAndBacksUpEveryBlob() throws IOException {
        ObjectNode old = existing(Png.encode(Fixtures.picture(0)));
        publish(Fixtures.HERO).failed(1, "--yes");
        assertThat(pds.record(user)).isEqualTo(old);

        publish(Fixtures.HERO, "--yes").succeeded();

        JsonNode record = pds.record(user);
        assertThat(List.of("createdAt", "name", "emotes", "future"))
                .allMatch(field -> record.path(field).equals(old.path(field)));
        assertThat(record.has("source")).isFalse();
        assertThat(record.path("isCustom").asBoolean()).isTrue();
        Path backup = BoundedFiles.list(
                        BoundedFiles.list(home.resolve("backups")).get(0))
                .get(0);
        assertThat(Json.read(backup.resolve("backup.json")).node().path("record"))
                .isEqualTo(old);
        assertThat(BlobRef.allIn(old))
                .extracting(ref -> Png.read(backup.resolve(ref.cid() + ".png"), Progress.NONE))
                .containsExactlyInAnyOrder(Fixtures.picture(0), Fixtures.picture(1));
        assertThat(Files.readString(backup.resolve("backup.json"))).doesNotContain(user.appPassword());
    }

    @Test
    void theSamePixelsKeepTheirBlobAndItsSource() {
        ObjectNode old = existing(BoundedFiles.bytes(Fixtures.MUSHROOM, 1));
        publish(Fixtures.MUSHROOM, "--yes", "--drop-emotes", "--speed", 300).succeeded();
        JsonNode record = pds.record(user);
        assertThat(List.of("spriteSheet", "source"))
                .allMatch(field -> record.path(field).equals(old.path(field)));
        assertThat(record.path("animationSpeed").asInt()).isEqualTo(300);
        assertThat(record.has("emotes")).isFalse();
    }

    @Test
    void ifTheBackupFailsNothingIsReplaced() {
        ObjectNode old = existing(Png.encode(Fixtures.picture(0)));
        Fixtures.write(home.resolve("backups"), "a file in the way");
        publish(Fixtures.HERO, "--yes").failed(1, "could not be backed up");
        assertThat(pds.record(user)).isEqualTo(old);
    }

    @Test
    void aRecordThatChangesWhileThePersonIsAskedIsNotOverwritten() {
        ObjectNode theirs = existing(Png.encode(Fixtures.picture(0))).put("name", "Changed meanwhile");
        Terminal.Prompter slow = new Terminal.Prompter() {
            @Override
            public String line(String question) {
                pds.put(user, theirs);
                return "y";
            }

            @Override
            public String secret(String question) {
                return user.appPassword();
            }
        };
        run(pds.url(), "", slow, Fixtures.HERO).failed(1, "changed the record meanwhile");
        assertThat(pds.record(user)).isEqualTo(theirs);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterALostReplyThePersonIsToldWhatIsTrue(boolean written) throws IOException {
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", exchange -> {
            try (exchange) {
                boolean write = exchange.getRequestURI().getPath().endsWith("putRecord");
                HttpResponse<byte[]> reply = write && !written ? null : forward(exchange);
                if (!write) {
                    exchange.sendResponseHeaders(reply.statusCode(), 0);
                    exchange.getResponseBody().write(reply.body());
                }
            }
        });
        proxy.start();
        try {
            Invocation run =
                    run("http://127.0.0.1:" + proxy.getAddress().getPort(), user.appPassword(), null, Fixtures.HERO);
            assertThat(run.code()).as(run.err()).isEqualTo(written ? 0 : 1);
            assertThat(run.err().contains("was not changed")).isEqualTo(!written);
            assertThat(pds.record(user).isObject()).isEqualTo(written);
        } finally {
            proxy.stop(0);
        }
    }

    private HttpResponse<byte[]> forward(HttpExchange exchange) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(pds.url() + exchange.getRequestURI()))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        Stream.of("Authorization", "Content-Type")
                .filter(exchange.getRequestHeaders()::containsKey)
                .forEach(name ->
                        request.header(name, exchange.getRequestHeaders().getFirst(name)));
        return pds.send(request);
    }

    private ObjectNode existing(byte[] image) {
        ObjectNode record = Json.object()
                .put("$type", "actor.rpg.sprite")
                .put("createdAt", "2020-01-02T03:04:05.000Z")
                .put("name", "Old")
                .put("source", "at://" + user.did() + "/actor.rpg.generator/self");
        record.set("spriteSheet", pds.upload(user, image));
        record.putObject("future").putArray("list").add(1).add("two");
        record.putObject("emotes")
                .put("version", 1)
                .putObject("wave")
                .set("emoteSheet", pds.upload(user, Png.encode(Fixtures.picture(1))));
        pds.put(user, record);
        return record;
    }

    private Invocation publish(Object... arguments) {
        return run(pds.url(), user.appPassword(), null, arguments);
    }

    private Invocation run(String server, String password, Terminal.Prompter prompter, Object... arguments) {
        return Invocation.with(
                Map.of("SPRITESTAGE_HOME", home.toString(), "SPRITESTAGE_APP_PASSWORD", password),
                prompter,
                Stream.concat(
                                Stream.of(
                                        "publish",
                                        "--account",
                                        "@" + user.handle(),
                                        "--pds",
                                        server,
                                        "--plc",
                                        pds.plcUrl()),
                                Arrays.stream(arguments))
                        .toArray());
    }

    private static JsonNode untimed(JsonNode record) {
        return record.<ObjectNode>deepCopy().without(List.of("createdAt", "updatedAt"));
    }
}
