package spritestage.document.merge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.edits.ClipEdits;
import spritestage.document.edits.PivotEdits;
import spritestage.document.edits.StepEdits;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.message.UserException;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Pose;

/** Brings more art into a document. */
public final class Additions {
    private Additions() {}

    public static Document addAll(Document start, List<Imported> imports) {
        long frames = start.sheet().frames().size();
        for (Imported imported : imports) {
            frames += imported.sheet().frames().size();
            if (frames > SheetBuilder.MAX_FRAMES) {
                throw UserException.in(
                        imported.path(),
                        "would bring the document past the limit of 65,536 frames. Open it by itself.");
            }
        }
        return AutomaticNames.afterFiles(Merge.addSources(start, imports), clip -> true);
    }

    /** Adds an image of one frame as a step of a clip, standing as the pose beside it does. With no clip, it gets its own. */
    public static Document addAsStep(
            Document document, Imported image, @Nullable ClipId clip, int position, @Nullable Pose beside) {
        Document added = Merge.addSources(document, List.of(image));
        Source source = added.sources().get(added.sources().size() - 1);
        Frame frame = source.frames().get(0);
        List<FrameId> ids = List.of(frame.id());
        if (beside != null && beside.frame().pivot() != null) {
            added = PivotEdits.set(
                            new PivotEdits.SomeFrames(ids), beside.frame().id(), beside.pivot())
                    .applyTo(added);
        }
        return clip == null
                ? added
                : StepEdits.add(clip, position, ids)
                        .applyTo(ClipEdits.delete(source.clips().get(0).id()).applyTo(added));
    }
}
