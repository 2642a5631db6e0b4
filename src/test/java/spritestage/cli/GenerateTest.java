package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.generate.Candidate;
import spritestage.app.generate.Order;
import spritestage.app.generate.Original;
import spritestage.app.generate.ServiceKeys;
import spritestage.document.Document;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.Subject;
import spritestage.generate.service.Provider;
import spritestage.generate.service.Server;
import spritestage.io.files.BoundedFiles;
import spritestage.io.keychain.Keychain;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.testing.Adapters;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;
import spritestage.testing.ImageServer;
import spritestage.testing.Invocation;

class GenerateTest {
    @AutoClose
    private final ImageServer server = new ImageServer();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"gemini,0.034", "openrouter,0.04", "openai,null", "local,0.0"})
    void aPromptBecomesAProjectAndItsOriginalIsKept(String provider, String cost) throws IOException {
        Invocation made = generate("A wooden chest, shut", "--provider", provider, "--cell", 32, "--count", 2)
                .succeeded();

        Document document = Fixtures.open(art("wooden-chest.spritestage"));
        assertThat(made.out().lines())
                .hasSize(3)
                .startsWith(art("wooden-chest.spritestage").toString());
        assertThat(Fixtures.clipNames(document.sheet())).containsExactlyInAnyOrder("idle", "idle-b");
        assertThat(document.sheet().frames())
                .allMatch(frame ->
                        frame.art().width() == 32 && frame.art().pixels().equals(ImageServer.chest(0)));
        assertThat(originals()).hasSize(2).allSatisfy(original -> {
            assertThat(original.picture()).hasBinaryContent(server.picture);
            assertThat(original.prompt()).startsWith("A wooden chest, shut\n").endsWith(ArtRules.USUAL.text());
            assertThat(String.valueOf(original.cost())).isEqualTo(cost);
        });
        assertThat(server.requests)
                .hasSize(2)
                .allMatch(request -> request.toString().contains(ImageServer.KEY) != provider.equals("local"));
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .noneMatch(file -> new String(BoundedFiles.bytes(file, 1), UTF_8).contains(ImageServer.KEY));
        }
    }

    @Test
    void aFurtherModeJoinsTheProjectAndItsEditsStay() {
        generate("chest", "--provider", "openrouter").succeeded();
        Path project = art("chest.spritestage");
        Invocation.of(
                        "edit",
                        project,
                        "--script",
                        Fixtures.write(
                                folder.resolve("edit.jsonl"),
                                "{'edit': 'add-mark', 'clip': 'idle', 'step': 0, 'name': 'creak'}"))
                .succeeded();
        server.picture = ImageServer.drawn(ImageServer.chest(99), 12);

        generate("the lid is up", "--provider", "openrouter", "--stem", "chest", "--mode", "open")
                .succeeded();

        Document document = Fixtures.open(project);
        assertThat(Fixtures.clipNames(document.sheet())).containsExactly("idle", "open");
        assertThat(document.sheet().marks()).containsExactly("creak");
        assertThat(document.problems()).isEmpty();
        String reference = server.requests
                .get(1)
                .body()
                .at("/input_references/0/image_url/url")
                .asText()
                .replaceFirst(".*,", "");
        assertThat(Pixelation.of(Png.decode("", Base64.getDecoder().decode(reference)), Recipe.AUTO, Progress.NONE)
                        .art())
                .isEqualTo(ImageServer.chest(0));
    }

    @Test
    void theGamesRulesAreStampedInAndTheirPaletteIsHeldTo() {
        Fixtures.write(
                folder.resolve("art-rules.txt"),
                "\ufeffCamera: isometric, on #123456.\r\nPalette: only\r\n#000000 #ffcc00\r\nMood: grim #654321\r\n");

        Invocation shown =
                generate("a pink chest", "--provider", "gemini", "--dry-run").succeeded();
        assertThat(server.requests).isEmpty();
        generate("a pink chest", "--provider", "gemini").succeeded();

        assertThat(shown.out())
                .contains("about $0.034", "Camera: isometric", "flat green")
                .contains(server.requests
                        .get(0)
                        .body()
                        .at("/contents/0/parts/0/text")
                        .asText());
        assertThat(Palette.of(Png.read(art("pink-chest/idle_0.png"), Progress.NONE)))
                .containsOnly(0xff000000, 0xffffcc00);
        assertThat(art("art-rules.txt")).doesNotExist();
    }

    @Test
    void whatWasPaidForOutlivesAFailureAndIsCleanedAgainForNothing() {
        server.answers.addAll(List.of(server.success(), ImageServer.answer(402, "{}")));

        generate("chest", "--provider", "openai", "--count", 3).failed(1, "no credit", "did arrive", "--again");
        assertThat(art("chest.spritestage")).doesNotExist();
        run("generate", "--again", originals().get(0).picture(), "--cell", 64, "--colours", 3, "--out", art(""))
                .succeeded();

        assertThat(server.requests).hasSize(2);
        assertThat(Png.bounds(art("chest/idle_0.png")).width()).isEqualTo(64);
        assertThat(Palette.of(Png.read(art("chest/idle_0.png"), Progress.NONE))).hasSize(3);
    }

    @Test
    void aCandidateSaysWhenItWasShrunkAndCanBeKeptAgainOnceItsSpriteIsGone() throws IOException {
        server.picture = ImageServer.drawn(Grounds.picture("stone").crop(new Rect(0, 0, 40, 40)), 8);
        assertThat(generate("hero", "--provider", "local").succeeded().err()).contains("was shrunk to fit");
        originals().get(0).recordRecipe(Recipe.AUTO.withCell(64));
        assertThat(Candidate.of(originals().get(0), art(""), ArtRules.USUAL, Progress.NONE))
                .matches(kept -> kept.kept() && kept.art().width() == 32);

        Files.delete(art("hero.spritestage"));

        assertThat(Candidate.of(originals().get(0), art(""), ArtRules.USUAL, Progress.NONE))
                .matches(again -> !again.kept()
                        && again.art().width() == 64
                        && again.said().isEmpty());
    }

    @Test
    void nothingIsPaidForThatCouldNotBeKept() {
        generate("chest", "--provider", "gemini").succeeded();
        server.requests.clear();

        generate("chest", "--provider", "gemini", "--stem", "chest").failed(1, "has \"chest\" already");
        generate("lit", "--provider", "gemini", "--stem", "torch", "--mode", "lit")
                .failed(1, "idle_0.png", "is not there");
        generate("lit", "--provider", "gemini", "--stem", "chest", "--mode", "../lit")
                .failed(1, "cannot name a mode");
        generate("chest", "--provider", "gemini", "--cell", 48).failed(2, "32, 64 or 128");
        generate("chest", "--provider", "gemini", "--count", 9).failed(2, "from 1 to 8");
        generate("x".repeat(2001), "--provider", "gemini").failed(1, "may have 2000");
        generate("chest", "--provider", "gemini", "--style", "none").failed(1, "no style \"none\"");
        run(
                        "generate",
                        "chest",
                        "--provider",
                        "gemini",
                        "--endpoint",
                        server.url(),
                        "--out",
                        art("chest.spritestage/inside"))
                .failed(1, "nothing was sent");

        assertThat(server.requests).isEmpty();
    }

    @Test
    void aKeyIsKeptForOneServerOnly() {
        Map<String, String> stored = new HashMap<>();
        ServiceKeys keys = new ServiceKeys(
                new Keychain() {
                    @Override
                    public Optional<String> get(String name) {
                        return Optional.ofNullable(stored.get(name));
                    }

                    @Override
                    public boolean put(String name, String secret) {
                        return stored.put(name, secret) == null;
                    }
                },
                Map.of());
        Server other = Server.of(Provider.GEMINI, server.url(), "");

        assertThat(keys.keep(Server.of(Provider.GEMINI, "", ""), " " + ImageServer.KEY + "\n"))
                .isTrue();

        assertThat(keys.find(Server.of(Provider.GEMINI, "", "another-model"))).contains(ImageServer.KEY);
        assertThat(keys.find(Server.of(Provider.OPENAI, "", ""))).isEmpty();
        assertThatThrownBy(() -> Order.of(
                                Brief.of(Subject.PROP, "chest", 32),
                                other,
                                1,
                                null,
                                folder,
                                ArtRules.USUAL,
                                Progress.NONE)
                        .send(keys, unused -> {}, unused -> {}, Progress.NONE))
                .hasMessageContaining("no key for " + server.url());
        assertThatThrownBy(() -> keys.keep(other, "two\nlines")).hasMessageNotContaining("lines");
        assertThat(server.requests).isEmpty();
    }

    @Test
    void aStyleSendsItsGoldToAServiceAndItsAdapterToALocalServer() {
        run("style", "gold", "mossy", Fixtures.HERO, "sample-sheets/library/pot.json")
                .succeeded();
        generate("chest", "--provider", "local", "--style", "mossy").failed(1, "has no adapter");
        run("style", "add", Adapters.write(folder.resolve("a.safetensors"), 4), "--name", "mossy", "--trigger", "m0ssy")
                .succeeded();
        server.adapters = "[{'name': 'mossy', 'path': 'mossy.safetensors'}]";

        generate("chest", "--provider", "gemini", "--style", "mossy").succeeded();
        generate("chest", "--provider", "local", "--style", "mossy").succeeded();

        assertThat(server.requests.get(0).body().findValues("inlineData")).hasSize(2);
        assertThat(server.requests.get(1).body().get("prompt").asText()).startsWith("m0ssy, chest");
        assertThat(server.requests.get(1).body().at("/lora/0/path").asText()).isEqualTo("mossy.safetensors");
    }

    @Test
    void aKeptSpriteIsInTheLibraryAndInAWorkspaceWithoutItsOriginals() {
        generate("key", "--provider", "openai", "--subject", "item").succeeded();

        assertThat(run("assets", "list", "--category", "pickup", "--json")
                        .succeeded()
                        .json()
                        .findValuesAsText("id"))
                .contains("key", "my-key");
        run("assets", "add", "my-key", "--out", folder.resolve("game")).succeeded();
        assertThat(Fixtures.open(folder.resolve("game/my-key.json"))
                        .sheet()
                        .frames()
                        .get(0)
                        .art()
                        .pixels())
                .isEqualTo(ImageServer.chest(0));
        run("init", art(""), "--format", "phaser", "--out", folder.resolve("built"))
                .succeeded();
        Invocation built = run("build", art(""), "--json", "--strict").succeeded();
        assertThat(built.json().get("built")).map(JsonNode::asText).containsExactly("key");
    }

    private Path art(String name) {
        return folder.resolve("art").resolve(name);
    }

    private List<Original> originals() {
        return Original.newest(art(""), original -> true, 99, e -> {
            throw e;
        });
    }

    private Invocation generate(Object... arguments) {
        return run(
                Stream.concat(Stream.of("generate", "--endpoint", server.url(), "--out", art("")), Stream.of(arguments))
                        .toArray());
    }

    private Invocation run(Object... arguments) {
        return Invocation.with(
                Map.of("SPRITESTAGE_HOME", folder.resolve("home").toString(), ServiceKeys.VARIABLE, ImageServer.KEY),
                null,
                arguments);
    }
}
