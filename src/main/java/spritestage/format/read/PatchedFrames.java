package spritestage.format.read;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.pixels.AnimatedPicture;
import spritestage.pixels.Argb;
import spritestage.pixels.Patch;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;

/** Makes frames and a clip of an animated picture's patches, as a browser shows them. */
public final class PatchedFrames {
    private static final int BROWSER_DELAY_MS = 100;

    private PatchedFrames() {}

    /** {@code shortestMs} is the shortest delay that browsers honour in its format. */
    public static void add(Path file, AnimatedPicture animation, int shortestMs, SheetBuilder sheet) {
        addFrames(file, animation, sheet);
        addClip(animation.patches(), shortestMs, animation.plays(), sheet);
        if (!animation.whole()) {
            sheet.warn("The file is damaged or cut short after " + Text.count(sheet.size(), "frame")
                    + ", and any that followed are missing. Export or download it again.");
        }
    }

    private static void addFrames(Path file, AnimatedPicture animation, SheetBuilder sheet) {
        Rect bounds = animation.bounds();
        List<Patch> patches = animation.patches();
        patches.forEach(
                patch -> sheet.expectPixels(Math.max(bounds.area(), patch.area().area())));
        int[] canvas = new int[(int) bounds.area()];
        for (int i = 0; i < patches.size(); i++) {
            sheet.progress().report("Reading frames", i, patches.size());
            Patch patch = patches.get(i);
            Rect area = patch.area().intersection(bounds);
            Pixels drawn = animation.pixelsOfPatch().apply(i);
            int[] shown = canvas.clone();
            for (int y = area.y(); y < area.bottom(); y++) {
                for (int x = area.x(); x < area.right(); x++) {
                    int at = y * bounds.width() + x;
                    int colour = drawn.at(x - patch.area().x(), y - patch.area().y());
                    shown[at] = patch.blends() ? Argb.over(colour, shown[at]) : colour;
                    canvas[at] = switch (patch.disposal()) {
                        case KEEP -> shown[at];
                        case CLEAR -> 0;
                        case RESTORE -> canvas[at];
                    };
                }
            }
            sheet.addFrame(
                    FileNames.stem(file) + " " + i, Art.of(Pixels.adopt(bounds.width(), bounds.height(), shown)));
        }
    }

    private static void addClip(List<Patch> patches, int shortestMs, int plays, SheetBuilder sheet) {
        if (patches.size() == 1 && patches.get(0).delayMs() == 0) {
            return; // A still picture has no time of its own.
        }
        List<Integer> all = IntStream.range(0, patches.size()).boxed().toList();
        List<Integer> hurried =
                all.stream().filter(i -> patches.get(i).delayMs() < shortestMs).toList();
        all.forEach(i -> sheet.setDuration(
                i,
                patches.get(i).delayMs() < shortestMs
                        ? BROWSER_DELAY_MS
                        : patches.get(i).delayMs()));
        if (!hurried.isEmpty()) {
            sheet.warn(
                    "A delay under " + shortestMs + " ms plays as 100 ms, as browsers play it. That affects "
                            + Text.count(hurried.size(), "frame") + ".",
                    sheet.at(hurried.get(0)));
        }
        if (plays > 0) {
            sheet.addClip(
                    SheetBuilder.ALL,
                    all,
                    plays == 1 ? LoopMode.ONCE : LoopMode.LOOP,
                    Math.min(plays, Clip.MAX_PASSES));
        }
    }
}
