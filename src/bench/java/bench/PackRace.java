package bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.tools.texturepacker.TexturePacker;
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

    private PackRace() {}

    static void run(Path scratch, Report report) throws Exception {
        double ratio = 0;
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
                    1,
                    count < 1000 ? 1 : 3,
                    () -> Times.onCleanHeap(() -> ours(frames, out.resolve("ours"))),
                    () -> Times.onCleanHeap(() -> libGdx(frames, out.resolve("fast"), true)));
            long ours = area(out.resolve("ours"), count);
            long libGdx = area(out.resolve("fast"), count);
            if (count <= MOST_FOR_THOROUGH) {
                libGdx(frames, out.resolve("thorough"), false);
                libGdx = Math.min(libGdx, area(out.resolve("thorough"), count));
            } else {
                report.judge("pack-time-vs-libgdx", report.compare("1,000 frames, and libGDX", times), 0.15);
            }
            long free = freeTexPacker(frames, count, (int) Math.sqrt((double) padded));
            ratio = (double) ours / Math.min(libGdx, free);
            report.say(String.format(
                    Locale.ROOT,
                    "%,d frames: %,d pixels, against libGDX's %,d and free-tex-packer's %,d: %.3f",
                    count,
                    ours,
                    libGdx,
                    free,
                    ratio));
        }
        report.judge("pack-area-vs-best-peer", ratio, 1.0);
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

    private static void libGdx(Path frames, Path out, boolean fast) {
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.fast = fast;
        settings.silent = true;
        settings.pot = false;
        settings.rotation = true;
        settings.edgePadding = false;
        settings.bleed = false;
        settings.stripWhitespaceX = true;
        settings.stripWhitespaceY = true;
        settings.maxWidth = 4096;
        settings.maxHeight = 4096;
        TexturePacker.process(settings, frames.toString(), out.toString(), "atlas");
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

    private static long freeTexPacker(Path frames, int count, int leastSide) throws IOException {
        Process node = new ProcessBuilder(
                        "bin/with-tools", "peers", "fitted-bin.mjs", frames.toString(), "" + leastSide)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Scanner answer = new Scanner(node.getInputStream(), UTF_8)) {
            Report.require(answer.nextInt() == count, "free-tex-packer lost frames");
            return answer.nextLong() * answer.nextLong();
        }
    }
}
