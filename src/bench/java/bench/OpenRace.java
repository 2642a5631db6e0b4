package bench;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import javax.imageio.ImageIO;
import spritestage.document.Document;
import spritestage.pixels.Pixels;
import spritestage.project.ProjectFile;
import spritestage.testing.Fixtures;

/** From a file to a document that can be edited. */
final class OpenRace {
    private OpenRace() {}

    static void run(Path scratch, Report report) throws Exception {
        againstDecoding(scratch, report);
        Map<String, BiFunction<Path, List<Pixels>, Path>> formats = new LinkedHashMap<>();
        formats.put("Aseprite JSON", (folder, cells) -> Inputs.asepriteJson(folder, cells, 100, 10));
        formats.put(".aseprite", Inputs::aseprite);
        formats.put(
                "a detected grid",
                (folder, cells) -> Fixtures.write(folder.resolve("grid.png"), Fixtures.grid(cells, 100, 0, 0)));
        double worst = 0;
        for (Map.Entry<String, BiFunction<Path, List<Pixels>, Path>> format : formats.entrySet()) {
            Path many = format.getValue().apply(scratch.resolve("many"), Inputs.cells(10_000, 4));
            Path few = format.getValue().apply(scratch.resolve("few"), Inputs.cells(1000, 4));
            worst = Math.max(
                    worst,
                    report.compare(
                            "10,000 frames of " + format.getKey(),
                            Times.inTurn(1, 7, () -> open(many, 10_000), () -> open(few, 1000))));
        }
        report.judge("open-10x-vs-1x", worst, 11);

        Path many = strips(scratch.resolve("200 strips"), 200);
        Path few = strips(scratch.resolve("20 strips"), 20);
        report.judge(
                "folder-10x-vs-1x",
                report.compare(
                        "a folder of 200 strips", Times.inTurn(1, 5, () -> open(many, 1600), () -> open(few, 160))),
                11);
    }

    private static Path strips(Path folder, int count) {
        List<Pixels> cells = Inputs.cells(8 * count, 4);
        for (int i = 0; i < count; i++) {
            Fixtures.write(folder.resolve(i + " action.png"), Fixtures.grid(cells.subList(8 * i, 8 * i + 8), 8, 0, 0));
        }
        return folder;
    }

    private static void againstDecoding(Path scratch, Report report) throws Exception {
        Path data = Inputs.largeSheet(scratch);
        File png = scratch.resolve("sheet.png").toFile();
        int[] last = ImageIO.read(png).getRGB(4032, 4032, 64, 64, null, 0, 64);
        Report.require(
                Inputs.open(data)
                        .document()
                        .sheet()
                        .frames()
                        .get(4095)
                        .art()
                        .canvas()
                        .equals(Pixels.adopt(64, 64, last)),
                "the last frame's pixels differ");
        Times.Pair times = Times.inTurn(2, 9, () -> open(data, 4096), () -> Times.onCleanHeap(() -> ImageIO.read(png)));
        report.judge("open-vs-png-decode", report.compare("4,096 frames, and ImageIO", times), 1.0);

        Document edited = Inputs.open(data).document();
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            edited = Inputs.edit(edited, i, random).applyTo(edited);
        }
        Path project = scratch.resolve("sheet.spritestage");
        Fixtures.write(project, ProjectFile.encode(edited, project));
        Report.require(Inputs.open(project).document().sheet().equals(edited.sheet()), "the project lost edits");
        report.judge(
                "open-project-vs-png-decode",
                report.compare(
                        "Their project with 1,000 edits",
                        Times.inTurn(
                                5, 9, () -> open(project, 4096), () -> Times.onCleanHeap(() -> ImageIO.read(png)))),
                1.5);
    }

    private static double open(Path file, int frames) throws Exception {
        return Times.onCleanHeap(() ->
                Report.require(Inputs.open(file).document().sheet().frames().size() == frames, file + " lost frames"));
    }
}
