package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlReader;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.terrain.Material;
import spritestage.testing.Adapters;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;
import spritestage.testing.Invocation;

class StyleTest {
    private static final Path CHEST = Path.of("sample-sheets/library/chest.json");

    @TempDir
    Path folder;

    @Test
    void eachDistinctFrameIsEnlargedWholeAndCaptioned() {
        Path sheet = Fixtures.aseprite(
                folder.resolve("in"),
                Fixtures.pictures(0, 1, 0, 2),
                Fixtures.tag("walk_left", 0, 1),
                Fixtures.tag("jump", 2, 3));
        Path set = folder.resolve("set");

        Invocation made = run(
                        "style",
                        "dataset",
                        sheet,
                        sheet,
                        "--trigger",
                        "m0ssy",
                        "--size",
                        64,
                        "--licence",
                        "CC0-1.0",
                        "--out",
                        set)
                .succeeded();

        assertThat(pictures(set)).map(FileNames::stem).containsExactly("sheet-frame0", "sheet-frame1", "sheet-frame3");
        assertThat(set.resolve("sheet-frame1.txt")).hasContent("m0ssy, pixel art sprite, sheet, walk left");
        Pixels picture = Png.read(set.resolve("sheet-frame3.png"), Progress.NONE);
        assertThat(picture.isOpaque()).isTrue();
        assertThat(picture.bounds()).isEqualTo(new Rect(0, 0, 64, 64));
        Pixels subject = Art.of(picture.keyed(picture.at(0, 0))).pixels();
        assertThat(subject).isEqualTo(Art.of(Fixtures.picture(2)).pixels().enlarged(subject.enlargement()));
        assertThat(Json.read(set.resolve("sources.json"))
                        .node()
                        .at("/pictures/2")
                        .toString())
                .contains("sheet.json", "\"frame\":3", "CC0-1.0");
        assertThat(made.err()).contains("adds no picture", "has 3 pictures");
    }

    @Test
    void aPersonsTextStaysTextInEachConfiguration() {
        String trigger = "a \"b\" \\ {c}: #é";
        Path set = folder.resolve("it's a \"set\"");

        run("style", "dataset", CHEST, "--trigger", trigger, "--size", 32, "--out", set)
                .succeeded();

        JsonNode process = YamlReader.read(
                        BoundedFiles.text(set.resolve("ai-toolkit.yaml")), (line, cause) -> new UserException(cause))
                .root()
                .at("/config/process/0");
        assertThat(process.get("trigger_word").asText()).isEqualTo(trigger);
        assertThat(process.at("/datasets/0/folder_path").asText())
                .isEqualTo(FileNames.target(set).toString());
        JsonNode toml = Json.parseOrMissing(Invocation.finish(new ProcessBuilder(
                        "python3",
                        "-c",
                        "import sys,json,tomllib; print(json.dumps(tomllib.load(open(tomllib.load(open(sys.argv[1],'rb'))['dataset_config'],'rb'))))",
                        set.resolve("kohya.toml").toString()))
                .succeeded()
                .out()
                .getBytes(UTF_8));
        assertThat(toml.at("/datasets/0/subsets/0/class_tokens").asText()).isEqualTo(trigger);
        assertThat(BoundedFiles.text(set.resolve("metadata.jsonl")).lines())
                .hasSameSizeAs(pictures(set))
                .allMatch(line ->
                        Json.parseWhole(line).orElseThrow().get("text").asText().startsWith(trigger + ", "));
    }

    @Test
    void groundKeepsItsBackgroundAndAnEarlierSetIsClearedAway() {
        Path set = folder.resolve("set");
        Material grass = Grounds.material("grass", 16, 2);
        Path strip = Fixtures.write(
                folder.resolve("grass.png"),
                Pixels.grid(grass.fills().stream().map(Material.Fill::pixels).toList(), 2));
        run("style", "dataset", CHEST, "--trigger", "a", "--size", 64, "--out", set)
                .succeeded();

        run("style", "dataset", strip, "--kind", "terrain", "--trigger", "a", "--size", 64, "--out", set)
                .succeeded();

        assertThat(pictures(set)).hasSize(2);
        assertThat(Png.read(pictures(set).get(0), Progress.NONE))
                .isEqualTo(grass.tile().enlarged(4));
        Path caption = Fixtures.write(set.resolve("grass-frame0.txt"), "a, lush");
        run("style", "dataset", strip, "--kind", "terrain", "--trigger", "a", "--size", 64, "--out", set)
                .failed(1, "grass-frame0.txt", "--force");
        assertThat(caption).hasContent("a, lush");
        run("style", "dataset", Fixtures.HERO, "--trigger", "a", "--size", 32, "--out", set)
                .failed(1, "hero.json", "do not fit the training size");
        run("style", "dataset", CHEST, "--trigger", "a, b", "--out", set).failed(1, "no comma");
    }

    @Test
    void theTrainerRunsWithNoShellAndItsAdapterBecomesTheStyles() {
        run("style", "gold", "mossy", CHEST, "--trigger", "$(touch x) {data}").succeeded();
        Adapters.write(folder.resolve("made.safetensors"), 8);

        Invocation trained = train(
                        "test -f \"$1\" && printf %s \"$3\" > trigger && printf ' 50%%| 5/10 [00:01]' && sleep 0.5 && cp made.safetensors \"$2\"")
                .succeeded();

        assertThat(trained.err()).contains("Training: 50%");
        assertThat(folder.resolve("trigger")).hasContent("$(touch x) {data}");
        assertThat(run("style", "list", "--json").json().at("/0/adapter/rank").asInt())
                .isEqualTo(8);
        assertThat(folder.resolve("home/styles/mossy/mossy.safetensors"))
                .hasSameBinaryContentAs(folder.resolve("made.safetensors"));
    }

    @Test
    void aTrainerThatFailsLeavesTheStyleAsItWas() {
        run("style", "gold", "mossy", CHEST).succeeded();

        train("echo out of memory >&2; exit 3").failed(1, "exit code 3", "log.txt", "out of memory");
        train("true").failed(1, "left no .safetensors");
        train("printf 'PK\\3\\4 a pickle' > \"$2/a.safetensors\"").failed(1, "is a pickle");
        run("style", "train", "mossy", "--trainer", "kohya", "--size", 32, "--", "no-such-trainer")
                .failed(1, "no-such-trainer", "cannot be started");

        assertThat(run("style", "list").out()).contains("1 gold sheet, no adapter");
    }

    @Test
    void anAdapterIsNotReplacedUnaskedAndANewerStyleIsLeftAlone() {
        Path adapter = Adapters.write(folder.resolve("Mossy Stone.safetensors"), 4);

        assertThat(run("style", "add", adapter).succeeded().err()).contains("names no trigger word");
        run("style", "add", adapter).failed(1, "mossy-stone", "--force");
        run("style", "add", adapter, "--name", "../up").failed(1, "cannot name a style");
        Path file = Fixtures.edit(folder.resolve("home/styles/mossy-stone/style.json"), "'version': 1", "'version': 2");
        String newer = BoundedFiles.text(file);
        run("style", "gold", "mossy-stone", CHEST).failed(1, "style.json");

        assertThat(run("style", "list").succeeded().err()).contains("style.json");
        assertThat(file).hasContent(newer);
    }

    private Invocation train(String script) {
        return run(
                "style",
                "train",
                "mossy",
                "--trainer",
                "kohya",
                "--in",
                folder,
                "--size",
                32,
                "--steps",
                10,
                "--",
                "sh",
                "-c",
                script,
                "sh",
                "{config}",
                "{output}",
                "{trigger}");
    }

    private static List<Path> pictures(Path set) {
        return BoundedFiles.list(set).stream().filter(Pictures::hasExtension).toList();
    }

    private Invocation run(Object... arguments) {
        return Invocation.with(Map.of("SPRITESTAGE_HOME", folder.resolve("home").toString()), null, arguments);
    }
}
