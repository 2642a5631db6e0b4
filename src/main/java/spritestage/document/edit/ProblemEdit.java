package spritestage.document.edit;

import java.util.List;
import java.util.Map;
import spritestage.document.Document;
import spritestage.document.Review;
import spritestage.document.merge.LoosePlacement;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The person's answers to what a merge left: edits whose frame is gone, guesses, and frames that are offered to a clip. */
public sealed interface ProblemEdit extends Edit {
    @About("Puts edits whose frame is gone on another frame.")
    record PlaceLooseEdit(int looseEdit, FrameId frame) implements ProblemEdit {
        @Override
        public Document change(Document document) {
            Checks.item(looseEdit, document.looseEdits(), "loose edit");
            return LoosePlacement.place(document, Map.of(looseEdit, frame));
        }

        @Override
        public String title() {
            return "Place Edits";
        }
    }

    @About("Lets go of edits whose frame is gone.")
    record DiscardLooseEdit(int looseEdit) implements ProblemEdit {
        @Override
        public Document change(Document document) {
            Checks.item(looseEdit, document.looseEdits(), "loose edit");
            return document.withLooseEdits(Lists.without(document.looseEdits(), looseEdit));
        }

        @Override
        public String title() {
            return "Discard Edits";
        }
    }

    @About("Says that a guess is right, or adds the frames that are offered to a clip.")
    record AcceptReview(int review) implements ProblemEdit {
        @Override
        public Document change(Document document) {
            Document answered = without(review, document);
            return document.reviews().get(review) instanceof Review.Insertion offer
                    ? insert(offer, answered)
                    : answered;
        }

        @Override
        public String title() {
            return "Accept Change";
        }
    }

    @About(
            "Says that a guess is wrong, which makes its frame's edits loose, or leaves a clip without the frames that are offered to it.")
    record RejectReview(int review) implements ProblemEdit {
        @Override
        public Document change(Document document) {
            Document answered = without(review, document);
            if (!(document.reviews().get(review) instanceof Review.Guess guess)
                    || !document.sheet().frames().has(guess.frame())) {
                return answered;
            }
            return guess.doubt() == Review.Doubt.PIVOT
                    ? new PivotEdit.UseSheetPivot(List.of(guess.frame())).change(answered)
                    : LoosePlacement.loosen(answered, guess.frame(), guess.formerName());
        }

        @Override
        public String title() {
            return "Reject Change";
        }
    }

    @About("Says that every guess is right.")
    record AcceptAllGuesses() implements ProblemEdit {
        @Override
        public Document change(Document document) {
            return document.withReviews(document.reviews().stream()
                    .filter(review -> !(review instanceof Review.Guess))
                    .toList());
        }
    }

    private static Document without(int review, Document document) {
        Checks.item(review, document.reviews(), "review");
        return document.withReviews(Lists.without(document.reviews(), review));
    }

    /** The frames come after their step, and are shown as it is. If that has gone, they come last. */
    private static Document insert(Review.Insertion offer, Document document) {
        Sheet sheet = document.sheet();
        if (offer.describe(sheet, sheet.clipsById()).isEmpty()) {
            throw new UserException("The clip or the frames of that offer are gone. Reject it.");
        }
        Clip clip = sheet.clip(offer.clip());
        int position = clip.positionOf(offer.after());
        if (position < 0) {
            return new StepEdit.AddSteps(clip.id(), null, offer.frames()).change(document);
        }
        List<Step> steps = offer.frames().stream()
                .map(frame -> clip.steps().get(position).withFrame(frame).withMarks(List.of()))
                .toList();
        return StepEdit.PasteSteps.of(clip.id(), position + 1, steps, sheet).change(document);
    }
}
