package spritestage.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.StepId;

/** Something that a merge left for the person to decide. It is listed as a problem, and saved, until they have. */
public sealed interface Review {
    /** What the person is told, or nothing once the sheet no longer has what this is about. */
    Optional<String> describe(Sheet sheet, Map<ClipId, Clip> clips);

    /** Where to look. */
    Problem.Place place();

    /** What a merge could not be sure of. */
    enum Doubt {
        /** Which frame of the new art is the old one. */
        FRAME,
        /** Where on its canvas the drawing has gone. */
        POSITION,
        /** Whether a drawing that moved alone should take the sheet's pivot with it. */
        PIVOT
    }

    /** A frame's edits were carried over on a guess. */
    record Guess(FrameId frame, String formerName, Doubt doubt) implements Review {
        @Override
        public Optional<String> describe(Sheet sheet, Map<ClipId, Clip> clips) {
            if (!sheet.frames().has(frame)) {
                return Optional.empty();
            }
            String name = Text.quote(sheet.frame(frame).name());
            return Optional.of(
                    switch (doubt) {
                        case FRAME ->
                            formerName.equals(sheet.frame(frame).name())
                                    ? "The frame " + name
                                            + " looks different now. Your edits stayed on it, which is a guess. Check them."
                                    : "Your edits to the frame that was " + Text.quote(formerName) + " are now on "
                                            + name + ", which looks different, so that is a guess. Check them.";
                        case POSITION ->
                            "The drawing of " + name
                                    + " has changed and moved, so where its pivot, boxes and points now lie is a guess. Check them.";
                        case PIVOT ->
                            "The drawing of " + name
                                    + " has moved on its canvas, unlike the others, and its pivot went with it. If the move is part of the animation, use the sheet's pivot for it again.";
                    });
        }

        @Override
        public Problem.Place place() {
            return new Problem.AtFrame(frame);
        }
    }

    /** The art has new frames between two that follow each other in a clip that the person made. */
    record Insertion(ClipId clip, StepId after, List<FrameId> frames) implements Review {
        public Insertion {
            frames = List.copyOf(frames);
        }

        @Override
        public Optional<String> describe(Sheet sheet, Map<ClipId, Clip> clips) {
            return Optional.ofNullable(clips.get(clip))
                    .filter(unused -> frames.stream().allMatch(sheet.frames()::has))
                    .map(own -> "The art has " + Text.count(frames.size(), "new frame") + " ("
                            + Text.quoteAll(frames.stream()
                                    .map(id -> sheet.frame(id).name())
                                    .toList())
                            + ") in the middle of your clip " + Text.quote(own.name())
                            + ". Add " + (frames.size() == 1 ? "it" : "them")
                            + " to the clip, or leave the clip as it is.");
        }

        @Override
        public Problem.Place place() {
            return new Problem.AtClip(clip);
        }
    }
}
