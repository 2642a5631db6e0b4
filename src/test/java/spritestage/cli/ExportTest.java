package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.project.ExportLedger;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Waiting;

class ExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aseprite",
                "spawnite",
                "pixi",
                "phaser",
                "libgdx",
                "godot",
                "godot-scene",
                "love",
                "unity",
                "tiled",
                "grid",
                "frames",
                "gif"
            })
    void namesChooseNoPathAndNeverClashAndTheArtIsNeverOverwritten(String format) throws IOException {
        Path art = Fixtures.aseprite(
                folder.resolve("art"),
                Fixtures.pictures(0, 1, 2, 3),
                List.of("../up.png", "Nul", "é", "É"),
                "'frameTags':["
                        + String.join(
                                ",",
                                Fixtures.tag("../../a\\nb", 0, 0),
                                Fixtures.tag("Run", 1, 1),
                                Fixtures.tag("run", 2, 3),
                                Fixtures.tag("x".repeat(300), 0, 0))
                        + "]");
        Path out = folder.resolve("game/out");

        List<String> written = Invocation.of("export", art, "--format", format, "--out", out)
                .succeeded()
                .out()
                .lines()
                .toList();

        try (Stream<Path> files = Files.walk(folder.resolve("game"))) {
            assertThat(files.filter(Files::isRegularFile).filter(file -> !file.equals(ExportLedger.fileIn(out))))
                    .hasSameSizeAs(written)
                    .allMatch(file -> file.getParent().equals(out));
        }
        assertThat(written)
                .extracting(name -> name.toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(Set.of("frames", "gif").contains(format) ? 3 : 1);
        if (!Set.of("frames", "gif").contains(format)) {
            Invocation.of("export", art, "--format", format, "--out", folder.resolve("art"))
                    .failed(1, "is an input");
            assertThat(BoundedFiles.list(folder.resolve("art"))).hasSize(2);
        }
    }

    @Test
    void anExportIsAllOrNothingAndWhatDoesNotFitIsGivenBothSizes() throws IOException {
        Invocation.of("export", Fixtures.HERO, "--format", "pixi", "--out", folder, "--max-size", 40, "--no-trim")
                .failed(1, "48×48", "40×40", "\"hero 0");
        Invocation.of("export", Fixtures.HERO, "--format", "aseprite", "--out", folder, "--max-size", 64)
                .failed(1, "has one image");
        Invocation.of("export", Fixtures.HERO, "--format", "pixi", "--out", folder, "--padding", -1)
                .failed(2, "from 0 to 64");
        assertThat(folder).isEmptyDirectory();

        Files.createDirectory(folder.resolve("hero.clips.json"));
        Invocation.of("export", Fixtures.HERO, "--format", "pixi", "--out", folder)
                .failed(1, "a folder has that name");
        assertThat(BoundedFiles.list(folder)).hasSize(1);
    }

    @Test
    void whatAFormatCannotHoldIsListedAndWrittenBesideIt() {
        assertThat(Invocation.of(
                                "export",
                                Fixtures.HERO,
                                "--format",
                                "grid",
                                "--out",
                                folder,
                                "--scale",
                                2,
                                "--columns",
                                16)
                        .succeeded()
                        .err())
                .contains("times, loop modes, pivots, marks, boxes", "hero.clips.json");
        JsonNode beside = Json.read(folder.resolve("hero.clips.json")).node();
        assertThat(Png.bounds(folder.resolve("hero.png"))).isEqualTo(new Rect(0, 0, 16 * 96, 4 * 96));
        assertThat(beside.at("/sprites/0").toString()).contains("\"pivot\":[48,72]", "\"hurt\":[36,30,24,42]");
        assertThat(beside.at("/clips/8").toString()).contains("attack-down", "\"once\"", "\"marks\":[\"hit\"]");
        assertThat(Invocation.of("export", Fixtures.HERO, "--format", "aseprite", "--out", folder.resolve("whole"))
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @Test
    void aWatchedExportFollowsTheArtAndOutlivesABrokenSave() throws IOException {
        Path art = Fixtures.aseprite(folder.resolve("art"), Fixtures.pictures(0, 1));
        Path out = folder.resolve("out/sheet.json");
        Path log = folder.resolve("log");
        Process watch = Invocation.process(
                        List.of(), "export", art, "--format", "aseprite", "--out", out.getParent(), "--watch")
                .redirectError(log.toFile())
                .start();
        try {
            Waiting.until("it watches", () -> BoundedFiles.text(log).contains("Watching"));
            Fixtures.write(art, "{'frames': [");
            Waiting.until("it reports the fault", () -> BoundedFiles.text(log).contains("error:"));
            assertThat(Fixtures.canvases(Fixtures.open(out).sheet())).isEqualTo(Fixtures.pictures(0, 1));
            Fixtures.aseprite(art.getParent(), Fixtures.pictures(2, 3, 4));
            Waiting.until("it exports again", () -> BoundedFiles.text(out).contains("\"2\""));
            assertThat(Fixtures.canvases(Fixtures.open(out).sheet())).isEqualTo(Fixtures.pictures(2, 3, 4));
        } finally {
            watch.destroy();
        }
    }

    @Test
    void aWatchedProjectWaitsForBrokenArtAndFollowsItsOwnFile() throws IOException {
        Path art = Fixtures.aseprite(folder, Fixtures.pictures(0, 1));
        Invocation.of("export", art, "--format", "project", "--out", folder).succeeded();
        Path project = folder.resolve("sheet.spritestage");
        Path out = folder.resolve("out/sheet.json");
        Path log = Fixtures.write(folder.resolve("logs/log"), "");
        Fixtures.write(folder.resolve("sheet.png"), "cut short");
        Process watch = Invocation.process(
                        List.of(), "export", project, "--format", "aseprite", "--out", out.getParent(), "--watch")
                .redirectError(log.toFile())
                .start();
        try {
            Waiting.until("it watches", () -> BoundedFiles.text(log).contains("Watching"));
            Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(Fixtures.pictures(0, 1), 2, 0, 0));
            Waiting.until("it exports the mended art", () -> Files.exists(out));

            Fixtures.edit(project, "'all'", "'renamed'");
            Waiting.until(
                    "it exports the changed project",
                    () -> BoundedFiles.text(out).contains("renamed"));
        } finally {
            watch.destroy();
        }
    }
}
