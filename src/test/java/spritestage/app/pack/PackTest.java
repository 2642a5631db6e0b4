package spritestage.app.pack;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.json.Json;
import spritestage.io.write.AtomicFiles;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;

class PackTest {
    @TempDir
    Path root;

    Path art;
    Path pack;
    Path game;
    HttpServer server;
    final List<String> requests = new CopyOnWriteArrayList<>();
    volatile IntPredicate cuts = request -> false;
    volatile Runnable beforeFile = () -> {};

    @BeforeEach
    void publishAndServe() throws IOException {
        art = root.resolve("art");
        pack = root.resolve("pack");
        game = root.resolve("game");
        Games.sheet(art, "hero", 1);
        Games.sheet(art, "bat #1", 2);
        Games.sheet(art, "rat", 3);
        run("init", art, "--format", "phaser", "--out", root.resolve("out")).succeeded();
        publish();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath().substring(1);
            requests.add(path);
            if (!path.equals(PackIndex.NAME)) {
                beforeFile.run();
            }
            byte[] content = Files.exists(pack.resolve(path)) ? Files.readAllBytes(pack.resolve(path)) : null;
            exchange.sendResponseHeaders(content == null ? 404 : 200, content == null ? -1 : content.length);
            if (content != null) {
                exchange.getResponseBody()
                        .write(content, 0, cuts.test(requests.size() - 1) ? content.length / 2 : content.length);
                exchange.getResponseBody().flush();
            }
            // With bytes still owed, this drops the connection.
            exchange.getResponseBody().close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void cutAtEachRequestInTurnTheFolderHoldsOneWholeRevision() throws IOException {
        sync().succeeded();
        Map<String, String> first = Games.contents(game);
        Path second = root.resolve("second");
        secondRevision();
        run("pack", "sync", pack, "--out", second).succeeded();

        // The index, the hero's picture, the owl's two files and the manifest.
        for (int cut = 0; cut < 5; cut++) {
            Path copy = root.resolve("game" + cut);
            for (String path : first.keySet()) {
                Fixtures.write(
                        copy.resolve(path),
                        Files.readAllBytes(root.resolve("game").resolve(path)));
            }
            game = copy;
            int from = cut;
            requests.clear();
            cuts = request -> request >= from;
            sync().failed(1, "was lost");
            assertThat(Games.contents(game)).isEqualTo(first);

            requests.clear();
            cuts = request -> false;
            sync().succeeded();
            assertThat(requests).hasSize(cut == 0 ? 5 : 6 - cut);
            assertThat(Games.contents(game)).isEqualTo(Games.contents(second));
        }
    }

    @Test
    void onlyWhatChangedIsFetchedAndOneCutIsRiddenOut() {
        cuts = request -> request == 2;
        sync().succeeded();
        assertThat(publish().out()).contains("Revision 1: 0 files");
        secondRevision();
        requests.clear();
        cuts = request -> false;

        assertThat(sync().succeeded().out()).contains("Revision 2: 4 files written, 2 removed");
        assertThat(requests)
                .containsExactlyInAnyOrder(
                        "latest.json", "manifest.yaml", "sprites/hero.png", "sprites/owl.png", "sprites/owl.json");
        assertThat(Json.read(game.resolve("state.json")).get("publish_rev").integer())
                .isEqualTo(2);
        assertThat(Fixtures.canvases(
                        Fixtures.open(game.resolve("sprites/hero.json")).sheet()))
                .isEqualTo(Fixtures.pictures(8, 108));
    }

    @Test
    void aRevisionThatIsPublishedDuringASyncIsTheOneThatArrives() {
        beforeFile = () -> {
            beforeFile = () -> {};
            secondRevision();
        };

        assertThat(sync().succeeded().out()).contains("Revision 2");
        assertThat(Games.contents(game)).containsKey("sprites/owl.png").doesNotContainKey("sprites/rat.png");
    }

    @Test
    void aWrongHashALinkAndAPersonsOwnFileAreRefused() throws IOException {
        Path outside = Files.createDirectories(root.resolve("outside"));
        Files.createSymbolicLink(Files.createDirectories(game).resolve("sprites"), outside);
        sync().failed(1, "through a link");
        assertThat(outside).isEmptyDirectory();
        Files.delete(game.resolve("sprites"));
        Fixtures.write(game.resolve("manifest.yaml"), "mine");
        sync().failed(1, "manifest.yaml", "--force");

        game = root.resolve("fresh");
        Fixtures.write(pack.resolve("sprites/hero.png"), Fixtures.picture(5));
        sync().failed(1, "hero.png", "does not have the hash");
        assertThat(game).doesNotExist();
        assertThat(publish().err()).contains("hero.png");
        sync().succeeded();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "../evil|1|leaves the pack",
                "/tmp/evil|1|leaves the pack",
                "a/../../evil|1|leaves the pack",
                "..\\\\evil|1|leaves the pack",
                "C:evil|1|leaves the pack",
                ".git/config|1|plain name",
                "nul.png|1|plain name",
                "State.json|1|another file",
                "Manifest.yaml|1|another file",
                "sprites|1|as a file and as a folder",
                "big|999999999999|limit of 64 MB",
                "minus|-1|limit of 64 MB"
            })
    void anIndexWithAnUnsafePathOrSizeIsRefusedBeforeAnyFetch(String path, long size, String words) {
        Fixtures.edit(
                pack.resolve("latest.json"),
                "'files': {",
                "'files': {'" + path + "': {'sha256': '" + "0".repeat(64) + "', 'size': " + size + "},");

        sync().failed(1, "latest.json", words);
        assertThat(requests).containsExactly("latest.json");
        assertThat(game).doesNotExist();
    }

    @Test
    void aSkinGoesWithItsSkeletonAndAPackInsideTheWorkspaceIsNoArt() {
        Fixtures.write(art.resolve("cast/blob.skin.yaml"), "skeleton: quadruped\nmodes: [idle]\n");
        pack = art.resolve("pack");
        publish();

        assertThat(Games.contents(pack))
                .containsKeys(
                        "characters/cast/blob.skin.yaml",
                        "characters/cast/quadruped.skeleton.yaml",
                        "sprites/cast-blob.png");
        assertThat(publish().out()).contains("Revision 1: 0 files");
    }

    private void secondRevision() {
        Games.sheet(art, "hero", 8);
        Games.sheet(art, "owl", 9);
        Fixtures.edit(art.resolve("owl.json"), "idle", "hoot");
        Stream.of("rat.json", "rat.png").map(art::resolve).forEach(AtomicFiles::deleteIfPossible);
        publish();
    }

    private Invocation publish() {
        return run("pack", "publish", art, "--out", pack).succeeded();
    }

    private Invocation sync() {
        return run("pack", "sync", "http://127.0.0.1:" + server.getAddress().getPort() + "/", "--out", game);
    }

    private Invocation run(Object... arguments) {
        return Invocation.with(Map.of("SPRITESTAGE_HOME", root.resolve("home").toString()), null, arguments);
    }
}
