package spritestage.pixelate;

import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;

/** A picture turned into pixel art, with what was guessed on the way. */
public record Pixelation(Pixels art, Findings findings, List<Message> warnings) {
    /** The longest side of a picture that is accepted. */
    public static final int MAX_SIDE = 8192;

    public Pixelation {
        warnings = List.copyOf(warnings);
    }

    /**
     * The same picture and recipe give the same art on every machine.
     *
     * @throws UserException if the picture is too large, or nothing is left once the backdrop is stripped
     */
    public static Pixelation of(Pixels picture, Recipe recipe, Progress progress) {
        requireFit(picture);
        return new Pixelator(picture, recipe, progress).run();
    }

    /** The same findings, for art that has been worked on further. */
    public Pixelation with(Pixels newArt, List<Message> newWarnings) {
        return new Pixelation(
                newArt,
                new Findings(
                        findings.backdrop(),
                        findings.backdropColour(),
                        findings.tolerance(),
                        findings.pixelSize(),
                        findings.gridFound(),
                        Colours.count(newArt, Integer.MAX_VALUE),
                        findings.ownSide()),
                newWarnings);
    }

    /** With only the colours of a palette, unless that is empty. */
    public Pixelation heldTo(List<Integer> palette) {
        return palette.isEmpty() ? this : with(Palette.snap(art, palette, Double.POSITIVE_INFINITY), warnings);
    }

    static void requireFit(Pixels picture) {
        if (picture.bounds().isEmpty()) {
            throw new UserException("The picture has no pixels. Choose another picture.");
        }
        if (Math.max(picture.width(), picture.height()) > MAX_SIDE) {
            throw new UserException("The picture is " + Text.size(picture.width(), picture.height()) + ", and at most "
                    + MAX_SIDE + " pixels a side can be cleaned up. Crop it or shrink it first.");
        }
    }
}
