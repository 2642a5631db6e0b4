package spritestage.format.frames;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import spritestage.format.limit.Limit;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Names;
import spritestage.sheet.NumberedName;

/** Writes a PNG for each frame, named as the frame is. */
public final class FolderWriter implements SheetWriter {
    @Override
    public String name() {
        return "frames";
    }

    @Override
    public String title() {
        return "A PNG for each frame";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.noneOf(Trait.class);
    }

    @Override
    public void write(ExportJob job) {
        Frames frames = job.sheet().frames();
        List<String> names = Names.ofFiles(frames.stream().map(frame -> nameOf(frame, job)), ".png");
        job.expect(Limit.PIXELS, frames.size() * frames.get(0).art().bounds().area());
        for (int i = 0; i < frames.size(); i++) {
            job.progress().report("Compressing", i, frames.size());
            job.noteFrame(i, nameOf(frames.get(i), job) + ".png", names.get(i));
            job.addPicture(names.get(i), frames.get(i).art()::canvas);
        }
        job.preview(frames.get(0).art().canvas());
        job.sidecar().nameFrames(names::get);
    }

    private static String nameOf(Frame frame, ExportJob job) {
        String own = NumberedName.withoutExtension(frame.name());
        return job.naming() == ExportJob.Naming.ALONE || own.startsWith(job.stem() + " ")
                ? own
                : job.stem() + " " + own;
    }
}
