package spritestage.project;

import com.fasterxml.jackson.databind.node.ObjectNode;
import spritestage.document.Review;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Choices;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.StepId;

/** What a merge left to decide, as a project stores it. */
final class ReviewJson {
    private ReviewJson() {}

    static ObjectNode write(Review review) {
        if (review instanceof Review.Guess guess) {
            return Json.object()
                    .put("frame", guess.frame().value())
                    .put("formerName", guess.formerName())
                    .put("doubt", Choices.name(guess.doubt()));
        }
        Review.Insertion offer = (Review.Insertion) review;
        return Json.object()
                .put("clip", offer.clip().value())
                .put("after", offer.after().value())
                .set(
                        "frames",
                        Json.numbers(offer.frames().stream()
                                .mapToDouble(FrameId::value)
                                .toArray()));
    }

    static Review read(JsonValue json) {
        return json.get("doubt").isPresent()
                ? new Review.Guess(
                        new FrameId(json.get("frame").integer()),
                        json.get("formerName").text(),
                        json.get("doubt").choice(Review.Doubt.class))
                : new Review.Insertion(
                        new ClipId(json.get("clip").integer()),
                        new StepId(json.get("after").integer()),
                        json.get("frames").items().stream()
                                .map(frame -> new FrameId(frame.integer()))
                                .toList());
    }
}
