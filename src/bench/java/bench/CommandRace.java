package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.pixels.Png;
import spritestage.sheet.Frame;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** One whole process that packs the hero's 64 frames, from its start to its end. */
final class CommandRace {
    private static final int FRAMES = 64;

    private CommandRace() {}

    static void run(Path scratch, Report report) throws Exception {
        Path frames = scratch.resolve("frames");
        List<Frame> hero = Inputs.open(Fixtures.HERO).document().sheet().frames();
        IntStream.range(0, FRAMES)
                .forEach(i -> Fixtures.write(
                        frames.resolve("frame" + i + ".png"), hero.get(i).art().canvas()));
        List<String> libGdx = Installed.peer(
                LibGdxPacker.class, "gdx-", scratch, command -> time(scratch, command, frames.toString()));
        List<String> free = Invocation.finish(new ProcessBuilder("bin/with-tools", "peers", "pack-once.mjs"))
                .succeeded()
                .out()
                .lines()
                .toList();
        Callable<Double> ours = () -> time(
                scratch,
                List.of(Installed.LAUNCHER, "export", frames.toString(), "--format", "libgdx", "--rotate", "--out"));

        double toLibGdx = report.compare(
                "The hero, and libGDX", Times.inTurn(1, 11, ours, () -> time(scratch, libGdx, frames.toString())));
        double toFree = report.compare(
                "The hero, and free-tex-packer",
                Times.inTurn(1, 11, ours, () -> time(scratch, free, frames.toString())));
        report.judge("command-vs-fastest-peer", Math.max(toLibGdx, toFree), 1.0);
    }

    /** The last argument is a new folder, in which there must then be an atlas of every frame. */
    private static double time(Path scratch, List<String> command, String... more) throws IOException {
        Path out = Files.createTempDirectory(scratch, "out");
        ProcessBuilder process = new ProcessBuilder(Stream.of(command, List.of(more), List.of(out.toString()))
                .flatMap(List::stream)
                .toList());
        process.environment().put("SPRITESTAGE_HOME", scratch.toString());
        long start = System.nanoTime();
        Invocation.finish(process).succeeded();
        double ms = Times.since(start);
        Path page =
                BoundedFiles.list(out).stream().filter(Png::isPng).findFirst().orElseThrow();
        Report.require(Inputs.open(page).document().sheet().frames().size() == FRAMES, command + " lost frames");
        return ms;
    }
}
