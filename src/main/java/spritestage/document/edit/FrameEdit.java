package spritestage.document.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.document.Document;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;

/** Edits to a frame itself. */
public sealed interface FrameEdit extends Edit {
    @About("Renames a frame in the project and its exports. The source keeps its own name for it.")
    record RenameFrame(FrameId frame, String to) implements FrameEdit {
        @Override
        public Document change(Document document) {
            Frames frames = document.sheet().frames();
            Set<String> taken = frames.stream().map(Frame::name).collect(Collectors.toCollection(HashSet::new));
            taken.remove(frames.get(frame).name());
            String name = Checks.freeName(to, "frame", taken);
            return document.withSheet(
                    document.sheet().withFrames(frames.changed(List.of(frame), old -> old.withName(name))));
        }
    }
}
