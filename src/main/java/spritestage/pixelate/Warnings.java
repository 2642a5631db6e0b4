package spritestage.pixelate;

import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Pixels;

/** What a person is told when a step had to guess. */
final class Warnings {
    static final Message NO_BACKDROP = new Message(
            "The picture has no plain backdrop, so all of it is kept. To strip a colour, choose it as the backdrop.",
            Remedy.CHOOSE_BACKDROP);
    static final Message CROWDED_BORDER = new Message(
            "Little of the backdrop shows, so its colour was taken from the corners. If that colour is part of the subject, keep the backdrop.",
            Remedy.KEEP_BACKGROUND);
    static final Message PATCH_CLEARED = new Message(
            "A large patch inside the subject has the backdrop's colour, and was cleared as a gap. If it is part of the subject, keep the backdrop, or use a picture with a backdrop of another colour.",
            Remedy.KEEP_BACKGROUND);
    static final Message PATCH_KEPT = Message.of(
            "A large patch inside the subject has the backdrop's colour, and was kept. If it is a gap, use a picture with a backdrop of another colour.");
    static final Message KEY_NOT_FOUND = new Message(
            "The chosen colour is not at the picture's edge, so the backdrop was not stripped. Choose the colour that surrounds the subject.",
            Remedy.CHOOSE_BACKDROP);
    static final Message SMEARED = Message.of(
            "The picture's own pixels are small and blurred, so some colours may be wrong. Use a larger or sharper copy if there is one.");
    static final Message FAINT_EDGE = new Message(
            "The subject's edge is close to the backdrop's colour. If some of it is lost, lower the tolerance, and if some backdrop is left, raise it.",
            Remedy.SET_TOLERANCE);
    static final Message LEFT_AT_ITS_SIZE = new Message(
            "No pixel grid was found in the picture, so it was left at its size. To shrink it, set the pixel size.",
            Remedy.SET_PIXEL_SIZE);

    private Warnings() {}

    static Message doubtfulGrid(double pixelSize) {
        return new Message(
                "The picture's own pixels are hard to make out, and seem to be " + Text.number(pixelSize)
                        + " wide. If the result looks wrong, set the pixel size.",
                Remedy.SET_PIXEL_SIZE);
    }

    static Message noGrid(Pixels shrunk) {
        return new Message(
                "No pixel grid was found in the picture, so it was shrunk to "
                        + Text.size(shrunk.width(), shrunk.height()) + ". For more or less detail, set the pixel size.",
                Remedy.SET_PIXEL_SIZE);
    }
}
