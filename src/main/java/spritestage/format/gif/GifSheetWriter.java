package spritestage.format.gif;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import spritestage.format.limit.Limit;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.GifWriter;
import spritestage.sheet.Clip;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes a GIF for each clip, all on the same canvas. */
public final class GifSheetWriter implements SheetWriter {
    @Override
    public String name() {
        return "gif";
    }

    @Override
    public String title() {
        return "A GIF for each clip";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.CLIPS, Trait.TIMES, Trait.LOOP_MODES, Trait.NO_MAPS);
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        if (sheet.clips().isEmpty()) {
            throw new UserException("No clip has any steps, so there is no GIF to write. Add a clip in the editor.");
        }
        List<String> names = Names.ofFiles(sheet.clips().stream().map(clip -> job.stem() + "-" + clip.name()), ".gif");
        List<List<Step>> played = Unrolled.all(job, sheet.clips(), Unrolled::steps);
        job.expect(
                Limit.PIXELS,
                played.stream().mapToLong(List::size).sum()
                        * sheet.frames().get(0).art().bounds().area());
        for (int i = 0; i < names.size(); i++) {
            Clip clip = sheet.clips().get(i);
            job.renames().note("clip", job.stem() + "-" + clip.name() + ".gif", names.get(i));
            GifWriter gif = new GifWriter(clip.passes() == null);
            for (Step step : played.get(i)) {
                job.progress().report("Compressing", i, names.size());
                gif.add(sheet.frame(step.frame()).art().canvas(), job.exactMs(step));
            }
            job.add(names.get(i), gif.finish());
        }
        job.preview(
                sheet.frame(sheet.clips().get(0).steps().get(0).frame()).art().canvas());
        listLosses(job);
    }

    private static void listLosses(ExportJob job) {
        Sheet sheet = job.sheet();
        List<Step> steps =
                sheet.clips().stream().flatMap(clip -> clip.steps().stream()).toList();
        if (!sheet.unusedFrames().isEmpty()) {
            job.lose(Text.count(sheet.unusedFrames().size(), "frame") + " in no clip");
        }
        if (!steps.stream()
                .map(Step::frame)
                .distinct()
                .allMatch(
                        frame -> GifWriter.holdsExactly(sheet.frame(frame).art().pixels()))) {
            job.lose("translucent pixels, and colours past 255 in a frame");
        }
        if (steps.stream().anyMatch(step -> step.ms() % 10 != 0 || step.ms() < 20)) {
            job.lose("times finer than 10 ms or under 20 ms");
        }
    }
}
