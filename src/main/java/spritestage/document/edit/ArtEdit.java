package spritestage.document.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.merge.Additions;
import spritestage.document.merge.Merge;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;

/** Edits to which art a document draws on. They hold art that has been read, so that making one touches no disk. */
public sealed interface ArtEdit extends Edit {
    @About("Adds sources, with their frames and clips.")
    record AddArt(List<Imported> art) implements ArtEdit {
        @Override
        public Document change(Document document) {
            return Additions.addAll(document, art);
        }
    }

    @About(
            "Adds a source of one frame as a step of a clip, or with none as a clip of its own. It stands as the frame beside it does.")
    record AddImage(
            Imported art,
            @Nullable ClipId clip,
            @Nullable Integer at,
            @Nullable FrameId beside) implements ArtEdit {
        @Override
        public Document change(Document document) {
            if (art.sheet().frames().size() != 1) {
                throw UserException.in(
                        art.path(),
                        "has " + Text.count(art.sheet().frames().size(), "frame")
                                + ", and one is needed. Cut it as a single cell, or add it as art.");
            }
            Document added = Merge.addSources(document, List.of(art));
            Source source = added.sources().get(added.sources().size() - 1);
            List<FrameId> frames = List.of(source.frames().get(0).id());
            Point pivot = beside == null ? null : document.sheet().frame(beside).pivot();
            if (pivot != null) {
                added = new PivotEdit.SetPivot(frames, pivot, beside).change(added);
            }
            return clip == null
                    ? added
                    : new StepEdit.AddSteps(clip, at, frames)
                            .change(new ClipEdit.RemoveClip(
                                            source.clips().get(0).id())
                                    .change(added));
        }

        @Override
        public String title() {
            return "Paste Image";
        }
    }

    @About("Reads a source from another file or with other options. The edits follow their frames.")
    record ReplaceArt(int source, Imported art) implements ArtEdit {
        @Override
        public Document change(Document document) {
            Checks.item(source, document.sources(), "source");
            return Merge.reload(document, source, art);
        }

        @Override
        public String title() {
            return art.format().equals(SkinReader.NAME)
                    ? "Edit Character"
                    : art.grid() != null ? "Change Grid" : "Change Art";
        }
    }

    @About("Takes a source and its frames out. Edits to those frames become loose.")
    record RemoveArt(int source) implements ArtEdit {
        @Override
        public Document change(Document document) {
            Checks.item(source, document.sources(), "source");
            if (document.sources().size() == 1) {
                throw new UserException("A sheet needs some art. Add other art first, or replace this.");
            }
            return Merge.remove(document, source);
        }
    }
}
