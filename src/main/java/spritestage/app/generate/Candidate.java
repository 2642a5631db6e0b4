package spritestage.app.generate;

import java.nio.file.Path;
import spritestage.generate.ArtRules;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;

/**
 * An original, and what cleaning it gave.
 *
 * @param art empty if it could not be cleaned
 * @param said the warnings, or why it could not
 */
public record Candidate(Original original, Recipe recipe, Pixels art, String said) {

    public static Candidate of(Original original, Path folder, Recipe recipe, ArtRules rules, Progress progress) {
        try {
            Pixelation made = original.clean(folder, recipe, rules, progress);
            return new Candidate(original, recipe, made.art(), String.join(" ", Message.texts(made.warnings())));
        } catch (UserException e) {
            return new Candidate(original, recipe, Pixels.EMPTY, e.getMessage().replace(original.picture() + ": ", ""));
        }
    }

    public boolean isUsable() {
        return !art.bounds().isEmpty();
    }
}
