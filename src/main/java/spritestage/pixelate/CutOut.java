package spritestage.pixelate;
import spritestage.pixels.Pixels;

/**
 * A subject with its backdrop made transparent.
 *
 * @param guessedGap whether a large patch inside it was cleared that may as well have been part of it
 */
record CutOut(Pixels art, boolean guessedGap) {}
