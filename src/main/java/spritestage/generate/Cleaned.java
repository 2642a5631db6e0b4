package spritestage.generate;

import java.util.ArrayList;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A model's picture as a sprite in its cell, and what had to be guessed for that. */
public record Cleaned(Pixels art, List<String> warnings) {
    /** Strips the backdrop and fits the subject to the cell. A palette that is not empty has every colour that the result may use. */
    public static Cleaned of(Pixels picture, Recipe recipe, List<Integer> palette, Progress progress) {
        Pixelation made = Pixelation.of(picture, recipe, progress);
        List<String> warnings = new ArrayList<>(Message.texts(made.warnings()));
        Rect subject = made.art().visibleBounds(made.art().bounds());
        if (2 * Math.max(subject.width(), subject.height()) < made.art().width()) {
            warnings.add("It was drawn only " + Text.size(subject.width(), subject.height())
                    + ", and pixel art is not enlarged. A smaller cell would suit it.");
        }
        return new Cleaned(made.art(), warnings).heldTo(palette);
    }

    Cleaned heldTo(List<Integer> palette) {
        return palette.isEmpty() ? this : new Cleaned(Palette.snap(art, palette, Double.POSITIVE_INFINITY), warnings);
    }
}
