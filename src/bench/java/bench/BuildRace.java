package bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.variant.ColourSwaps;
import spritestage.variant.Variant;

/** Whole {@code build} processes: a first one, one with nothing changed, and a first one of ten times the sheets. */
final class BuildRace {
    private static final int SHEETS = 200;

    private BuildRace() {}

    static void run(Path scratch, Report report) throws Exception {
        Path few = workspace(scratch.resolve("few"), SHEETS);
        Path many = workspace(scratch.resolve("many"), 10 * SHEETS);
        // The first build of each pair leaves what the second finds in place.
        double ratio = 1
                / report.compare(
                        "A first build, and one unchanged",
                        Times.inTurn(0, 3, () -> first(few, SHEETS), () -> time(few, 0)));
        report.judge("rebuild-vs-build", ratio, 0.2);
        report.judge(
                "build-10x-vs-1x",
                report.compare(
                        "2,000 sheets and 200, in 1 GB",
                        Times.inTurn(0, 1, () -> first(many, 10 * SHEETS), () -> first(few, SHEETS))),
                11);
    }

    /** Each sheet is the sample hero in a hue of its own. */
    private static Path workspace(Path folder, int count) {
        Pixels hero = Png.read(Fixtures.HERO.resolveSibling("hero.png"), Progress.NONE);
        String data = BoundedFiles.text(Fixtures.HERO);
        for (int i = 0; i < count; i++) {
            Fixtures.write(
                    folder.resolve("art/hero" + i + ".png"),
                    hero.mapped(new Variant("", ColourSwaps.NONE, i % 360)::of));
            Fixtures.write(
                    folder.resolve("art/hero" + i + ".json"),
                    data.replace("hero.png", "hero" + i + ".png").getBytes(UTF_8));
        }
        Invocation.of("init", folder.resolve("art"), "--format", "phaser", "--out", folder.resolve("out"))
                .succeeded();
        return folder;
    }

    private static double first(Path folder, int count) throws IOException {
        for (Path made : List.of(folder.resolve("out"), folder.resolve("home/cache/builds"))) {
            for (Path file : Files.isDirectory(made) ? BoundedFiles.list(made) : List.<Path>of()) {
                Files.delete(file);
            }
        }
        return time(folder, count);
    }

    private static double time(Path folder, int built) {
        ProcessBuilder process = new ProcessBuilder(
                "bin/spritestage", "build", folder.resolve("art").toString(), "--json");
        process.environment()
                .putAll(Map.of(
                        "SPRITESTAGE_HOME", folder.resolve("home").toString(), "SPRITESTAGE_JAVA_OPTS", "-Xmx1g"));
        long start = System.nanoTime();
        Invocation done = Invocation.finish(process).succeeded();
        double ms = Times.since(start);
        Report.require(
                done.json().path("built").size() == built,
                "it built " + done.json().path("built").size() + " sheets, not " + built);
        return ms;
    }
}
