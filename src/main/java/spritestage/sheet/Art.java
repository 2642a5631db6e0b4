package spritestage.sheet;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A frame's picture: upright pixels, stored trimmed, and where they lie on their untrimmed canvas. */
public final class Art {
    private final Pixels pixels;
    private final Rect visible;
    private final int width;
    private final int height;
    private final boolean absent;
    private volatile @Nullable Fingerprint fingerprint;
    private volatile @Nullable Drawing drawing;

    private Art(Pixels pixels, Rect visible, int width, int height, @Nullable Fingerprint remembered) {
        this.absent = remembered != null;
        this.fingerprint = remembered;
        this.pixels = pixels;
        this.visible = visible;
        this.width = width;
        this.height = height;
    }

    public static Art blank(int width, int height) {
        return new Art(Pixels.EMPTY, Rect.EMPTY, width, height, null);
    }

    /** Stands in for a picture that a project remembers, and that its source has not supplied. It shows as blank. */
    public static Art absent(int width, int height, Fingerprint remembered, @Nullable Drawing drawing) {
        Art art = new Art(Pixels.EMPTY, Rect.EMPTY, width, height, remembered);
        art.drawing = drawing;
        return art;
    }

    public static Art of(Pixels canvas) {
        return cut(canvas, canvas.bounds());
    }

    /** The area of an image, as a whole canvas. */
    public static Art cut(Pixels image, Rect area) {
        return cut(image, area, 0, 0, area.width(), area.height());
    }

    /** The area of an image, put at x and y on a canvas of the given size and clipped to it. */
    public static Art cut(Pixels image, Rect area, int x, int y, int width, int height) {
        int dx = x - area.x();
        int dy = y - area.y();
        Rect kept = image.visibleBounds(area.intersection(new Rect(-dx, -dy, width, height)));
        return kept.isEmpty()
                ? blank(width, height)
                : new Art(image.crop(kept), kept.moved(dx, dy), width, height, null);
    }

    /** The trimmed pixels. */
    public Pixels pixels() {
        return pixels;
    }

    /** Where the trimmed pixels lie on the canvas. */
    public Rect visible() {
        return visible;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The untrimmed canvas. */
    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** Whether its source has not supplied it. */
    public boolean isAbsent() {
        return absent;
    }

    public boolean isBlank() {
        return visible.isEmpty();
    }

    /** The whole canvas, untrimmed. */
    public Pixels canvas() {
        return pixels.crop(new Rect(-visible.x(), -visible.y(), width, height));
    }

    public Fingerprint fingerprint() {
        Fingerprint known = fingerprint;
        if (known == null) {
            known = Fingerprint.of(this);
            fingerprint = known;
        }
        return known;
    }

    /** Empty only for an absent picture whose project does not remember this much. */
    public Optional<Drawing> drawing() {
        if (drawing == null && !absent) {
            drawing = Drawing.of(this);
        }
        return Optional.ofNullable(drawing);
    }

    /** Whether this has the pixels of the other, and can take its place. */
    public boolean isCopyOf(Art other) {
        return !absent
                && width == other.width
                && height == other.height
                && fingerprint().equals(other.fingerprint());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Art that
                        && width == that.width
                        && height == that.height
                        && visible.equals(that.visible)
                        && pixels.equals(that.pixels)
                        && absent == that.absent
                        && (!absent || fingerprint().equals(that.fingerprint())));
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, visible, pixels);
    }

    @Override
    public String toString() {
        return "Art[" + Text.size(width, height) + ", " + visible + "]";
    }
}
