package spritestage.pixels;

import spritestage.message.Text;
import spritestage.message.UserException;

/** The largest image that is read, checked before its pixels are allocated. */
public final class ImageLimits {
    public static final int MAX_SIDE = 16_384;
    public static final long MAX_PIXELS = 1L << 27;

    private ImageLimits() {}

    public static boolean allows(long width, long height) {
        return width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS;
    }

    /** The subject starts the message, as in "hero.png: the image". */
    public static void check(String subject, long width, long height) {
        if (!allows(width, height)) {
            throw refusal(subject, width, height);
        }
    }

    public static UserException refusal(String subject, long width, long height) {
        return new UserException(
                subject + " is " + Text.size(width, height)
                        + ", and the limit is 16,384 pixels a side and 134 million pixels in all. Split it into smaller images.");
    }
}
