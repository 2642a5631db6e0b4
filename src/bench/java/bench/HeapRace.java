package bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import spritestage.app.open.OpenDocument;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.program.ProgramAccess;
import spritestage.testing.Fixtures;

/** What a large document keeps on the heap, with a long history of edits and reloads. */
final class HeapRace {
    private static final int EDITS = 1000;
    private static final int RELOADS = 50;
    private static final double PIXEL_BYTES = 4096.0 * 4096 * 4;

    private HeapRace() {}

    static void run(Path scratch, Report report) {
        Path data = Inputs.largeSheet(scratch);
        long before = used();
        long kept;
        try (OpenDocument open = new OpenDocument(Inputs.open(data), Runnable::run, OpenDocument.Watching.NOTHING)) {
            Random random = new Random(1);
            for (int i = 0; i < EDITS; i++) {
                open.apply(Inputs.edit(open.document(), i, random));
                if (i % (EDITS / RELOADS) == 0) {
                    redraw(open, scratch, i / (EDITS / RELOADS) + 1);
                }
            }
            kept = used() - before;
            Report.require(open.undoCount() == EDITS, "only " + open.undoCount() + " edits can be undone");
        }
        report.say(String.format(Locale.ROOT, "%.1f MiB kept, against 64 MiB of pixels", kept / 1048576.0));
        report.judge("heap-vs-pixels", kept / PIXEL_BYTES, 1.3);
    }

    /** Changes one more frame on the disk, and reads the art again. */
    private static void redraw(OpenDocument open, Path folder, int changed) {
        Path image = folder.resolve("sheet.png");
        Pixels was = Png.read(image, Progress.NONE);
        int[] argb = new int[was.width() * was.height()];
        was.buffer().get(argb);
        argb[Inputs.CELL / 2 * was.width() + changed * Inputs.CELL + Inputs.CELL / 2] ^= 0xffffff;
        Pixels now = Pixels.adopt(was.width(), was.height(), argb);
        Fixtures.write(image, now);
        open.takeArt(OpenDocument.readArt(open.document(), ProgramAccess.NONE, Progress.NONE));
        Report.require(
                open.document()
                        .sheet()
                        .frames()
                        .get(changed)
                        .art()
                        .canvas()
                        .equals(now.crop(new Rect(changed * Inputs.CELL, 0, Inputs.CELL, Inputs.CELL))),
                "a frame was not reloaded");
    }

    private static long used() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
