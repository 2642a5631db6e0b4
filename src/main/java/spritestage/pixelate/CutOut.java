package spritestage.pixelate;

import java.util.List;
import spritestage.message.Message;
import spritestage.pixels.Pixels;

/** A subject with its backdrop made transparent, and what had to be guessed for that. */
record CutOut(Pixels art, List<Message> doubts) {}
