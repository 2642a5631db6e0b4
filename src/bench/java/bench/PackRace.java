package bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.app.export.Export;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.format.write.ExportSetting;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.setting.SettingValues;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** From PNG files to a written atlas. Every side trims, may rotate, and leaves two pixels between frames and none at the edge. */
final class PackRace {
    private static final int MARGIN = 3;
    /** Past this, libGDX takes minutes with {@code fast} off. */
    private static final int MOST_FOR_THOROUGH = 250;

    /** The smallest page of free-tex-packer's, and the times of its quicker algorithm when it is told the size. */
    private record Free(long area, Times times) {}

    private PackRace() {}

    static void run(Path scratch, Report report) throws Exception {
        double worst = 0;
        for (int count : new int[] {50, 250, 1000}) {
            Path frames = scratch.resolve("frames-" + count);
            Path out = scratch.resolve("out-" + count);
            Random random = new Random(count);
            long padded = 0;
            for (int i = 0; i < count; i++) {
                Pixels image = Inputs.figure(random.nextInt(16, 97), random.nextInt(16, 97), MARGIN, i);
                Fixtures.write(frames.resolve("frame" + i + ".png"), image);
                padded += image.visibleBounds(image.bounds()).grown(1).area();
            }
            Times.Pair times = Times.inTurn(
                    count < 1000 ? 1 : 0,
                    count < 1000 ? 1 : 3,
                    () -> Times.onCleanHeap(() -> ours(frames, out.resolve("ours"))),
                    () -> Times.onCleanHeap(() -> LibGdxPacker.pack(frames, out.resolve("fast"), true)));
            long ours = area(out.resolve("ours"), count);
            long libGdx = area(out.resolve("fast"), count);
            Free free = freeTexPacker(frames, out.resolve("free"), count, (int) Math.sqrt((double) padded));
            if (count <= MOST_FOR_THOROUGH) {
                LibGdxPacker.pack(frames, out.resolve("thorough"), false);
                libGdx = Math.min(libGdx, area(out.resolve("thorough"), count));
            } else {
                double toLibGdx = report.compare("1,000 frames, and libGDX", times);
                // Its search has warmed free-tex-packer up about this often.
                Times warm = Times.inTurn(
                                15, 3, () -> Times.onCleanHeap(() -> ours(frames, out.resolve("ours"))), () -> 0.0)
                        .ours();
                double toFree = report.compare("1,000 frames, and free-tex-packer", new Times.Pair(warm, free.times));
                report.judge("pack-time-vs-libgdx", toLibGdx, 0.15);
                report.judge("pack-time-vs-fastest-peer", Math.max(toLibGdx, toFree), 0.3);
            }
            double ratio = (double) ours / Math.min(libGdx, free.area);
            worst = Math.max(worst, ratio);
            report.say(String.format(
                    Locale.ROOT,
                    "%,d frames: %,d pixels, against libGDX's %,d and free-tex-packer's %,d: %.3f",
                    count,
                    ours,
                    libGdx,
                    free.area,
                    ratio));
        }
        report.judge("pack-area-vs-best-peer", worst, 1.0);
    }

    private static void ours(Path frames, Path out) {
        Opened opened = Inputs.open(frames);
        Export export = Export.of(
                opened.withDocument(opened.document().withExport(SettingValues.NONE.with(ExportSetting.ROTATE, true))),
                "libgdx",
                out,
                "atlas",
                Progress.NONE);
        new GuardedWriter(List.of()).write(export.output(), file -> false, Progress.NONE);
    }

    /** Reads an atlas back, and checks that it holds the pixels of every frame. */
    private static long area(Path out, int count) {
        Sheet sheet = Inputs.open(out.resolve("atlas.atlas")).document().sheet();
        Report.require(
                pictures(sheet)
                        .equals(pictures(Inputs.open(out.getParent().resolveSibling("frames-" + count))
                                .document()
                                .sheet())),
                out + " does not hold the frames");
        return BoundedFiles.list(out).stream()
                .filter(Png::isPng)
                .mapToLong(page -> Png.bounds(page).area())
                .sum();
    }

    private static Set<Pixels> pictures(Sheet sheet) {
        return sheet.frames().stream().map(frame -> frame.art().pixels()).collect(Collectors.toSet());
    }

    private static Free freeTexPacker(Path frames, Path out, int count, int leastSide) throws IOException {
        Process node = new ProcessBuilder(
                        "bin/with-tools", "peers", "fitted-bin.mjs", frames.toString(), "" + leastSide, out.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Scanner answer = new Scanner(node.getInputStream(), UTF_8)) {
            Report.require(answer.nextInt() == count, "free-tex-packer lost frames");
            return new Free(
                    answer.nextLong() * answer.nextLong(),
                    new Times(answer.tokens().map(Double::valueOf).toList()));
        }
    }
}
