package spritestage.pixelate;

import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;

/** A picture turned into pixel art, with what was guessed on the way. */
public record Pixelation(Pixels art, Findings findings, List<Message> warnings) {
    public Pixelation {
        warnings = List.copyOf(warnings);
    }

    /**
     * The same picture and recipe give the same art on every machine.
     *
     * @throws UserException if nothing is left once the backdrop is stripped
     */
    public static Pixelation of(Pixels picture, Recipe recipe, Progress progress) {
        return new Pixelator(picture, recipe, progress).run();
    }
}
