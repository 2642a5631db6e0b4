package spritestage.pixelate;

import java.util.List;
import spritestage.message.Choices;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** A flat backdrop that is unlike the subject, for pictures that go to an image model. */
public enum KeyColour {
    MAGENTA(0xffff00ff),
    GREEN(0xff00ff00);

    private final int argb;

    KeyColour(int argb) {
        this.argb = argb;
    }

    /** Magenta, unless the art has a colour that is near it and none as near to green. */
    public static KeyColour behind(Pixels art) {
        List<Integer> colours = Palette.of(art);
        return MAGENTA.distanceTo(colours) < Math.min(Colours.PURE_CHROMA / 2, GREEN.distanceTo(colours))
                ? GREEN
                : MAGENTA;
    }

    /** The art enlarged by a whole factor, in the middle of a square of this colour. */
    public Pixels framing(Pixels art, int factor, int side) {
        int left = (side - factor * art.width()) / 2;
        int top = (side - factor * art.height()) / 2;
        return Pixels.paint(
                side,
                side,
                (x, y) -> Argb.over(art.at(Math.floorDiv(x - left, factor), Math.floorDiv(y - top, factor)), argb));
    }

    public String words() {
        return Choices.name(this) + " " + Argb.hex(argb);
    }

    private int distanceTo(List<Integer> colours) {
        return colours.stream()
                .mapToInt(colour -> Colours.difference(colour, argb))
                .min()
                .orElse(0xff);
    }
}
