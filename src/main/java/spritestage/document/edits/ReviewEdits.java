package spritestage.document.edits;

import java.util.List;
import spritestage.document.Edit;
import spritestage.document.Review;
import spritestage.sheet.Clip;
import spritestage.sheet.Ids;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The person's answers to what a merge left for them to decide. */
public final class ReviewEdits {
    private ReviewEdits() {}

    /** Leaves the sheet as it is. */
    public static Edit dismiss(int index) {
        return new Edit("Dismiss Problem", document -> document.withReviews(Lists.without(document.reviews(), index)));
    }

    public static Edit acceptAllGuesses() {
        return new Edit(
                "Accept All Guesses",
                document -> document.withReviews(document.reviews().stream()
                        .filter(review -> !(review instanceof Review.Guess))
                        .toList()));
    }

    /** Adds the offered frames after their step, shown as that step is. */
    public static Edit insert(int index) {
        return new Edit("Add Steps", document -> {
            Review.Insertion offer = (Review.Insertion) document.reviews().get(index);
            Sheet sheet = document.sheet();
            Clip clip = sheet.clip(offer.clip());
            int position = clip.positionOf(offer.after());
            Ids ids = sheet.ids();
            List<Step> steps = position < 0
                    ? StepEdits.stepsFor(offer.frames(), sheet, ids)
                    : offer.frames().stream()
                            .map(frame ->
                                    clip.steps().get(position).withFrame(frame).withMarks(List.of()))
                            .toList();
            return dismiss(index)
                    .applyTo(StepEdits.paste(
                                    clip.id(), position < 0 ? clip.steps().size() : position + 1, steps)
                            .applyTo(document));
        });
    }
}
