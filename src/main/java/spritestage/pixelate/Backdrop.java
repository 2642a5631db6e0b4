package spritestage.pixelate;

import org.jspecify.annotations.Nullable;

/** What to strip from behind the subject: whatever the border shows, nothing, or one opaque colour. */
public record Backdrop(boolean automatic, @Nullable Integer colour) {
    public static final Backdrop AUTO = new Backdrop(true, null);
    public static final Backdrop NONE = new Backdrop(false, null);

    public Backdrop {
        if (colour != null) {
            if (automatic) {
                throw new IllegalArgumentException("An automatic backdrop cannot also have a colour.");
            }
            colour |= 0xff000000;
        }
    }

    public static Backdrop of(int colour) {
        return new Backdrop(false, colour);
    }
}
