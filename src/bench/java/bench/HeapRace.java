package bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import spritestage.document.edit.History;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Step;

/** What a large document keeps on the heap, with a long history. */
final class HeapRace {
    private static final int EDITS = 1000;
    private static final double PIXEL_BYTES = 4096.0 * 4096 * 4;

    private HeapRace() {}

    static void run(Path scratch, Report report) {
        Path data = Inputs.largeSheet(scratch);
        long before = used();
        History history = new History(Inputs.open(data).document());
        Random random = new Random(1);
        for (int i = 0; i < EDITS; i++) {
            List<Clip> clips = history.current().sheet().clips();
            Clip clip = clips.get(random.nextInt(clips.size()));
            Step step = clip.steps().get(random.nextInt(clip.steps().size()));
            history.apply(
                    switch (i % 3) {
                        case 0 -> new PivotEdit.NudgePivot(List.of(step.frame()), new Point(1, 0));
                        case 1 -> new TimeEdit.SetTime(clip.id(), Set.of(step.id()), 200 + i);
                        default -> new MarkEdit.AddMark(clip.id(), null, Set.of(step.id()), "mark " + i);
                    });
        }
        long kept = used() - before;
        int undone = 0;
        for (; history.undoName().isPresent(); undone++) {
            history.undo();
        }
        Report.require(undone == EDITS, "only " + undone + " edits could be undone");
        report.say(String.format(Locale.ROOT, "%.1f MiB kept, against 64 MiB of pixels", kept / 1048576.0));
        report.judge("heap-vs-pixels", kept / PIXEL_BYTES, 1.5);
    }

    private static long used() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
