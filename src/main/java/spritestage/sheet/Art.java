package spritestage.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;

/** A frame's picture: upright pixels and their maps, stored trimmed, and where they lie on their untrimmed canvas. */
public final class Art {
    private final Pixels pixels;
    private final Maps maps;
    private final Rect visible;
    private final int width;
    private final int height;
    private final boolean absent;
    private volatile @Nullable String sha256;
    private volatile @Nullable Fingerprint fingerprint;
    private volatile @Nullable Drawing drawing;

    private Art(Pixels pixels, Maps maps, Rect visible, int width, int height, @Nullable Fingerprint remembered) {
        this.absent = remembered != null;
        this.sha256 = remembered == null ? null : remembered.sha256();
        this.fingerprint = remembered;
        this.pixels = pixels;
        this.maps = maps;
        this.visible = visible;
        this.width = width;
        this.height = height;
    }

    public static Art blank(int width, int height) {
        return new Art(Pixels.EMPTY, Maps.NONE, Rect.EMPTY, width, height, null);
    }

    /** Stands in for a picture that a project remembers, and that its source has not supplied. It shows as blank. */
    public static Art absent(int width, int height, Fingerprint remembered, @Nullable Drawing drawing) {
        Art art = new Art(Pixels.EMPTY, Maps.NONE, Rect.EMPTY, width, height, remembered);
        art.drawing = drawing;
        return art;
    }

    public static Art of(Pixels canvas) {
        return cut(canvas, canvas.bounds());
    }

    public static Art of(Pixels canvas, Maps maps) {
        return cut(canvas, maps, canvas.bounds());
    }

    /** The area of an image, as a whole canvas. */
    public static Art cut(Pixels image, Rect area) {
        return cut(image, Maps.NONE, area);
    }

    public static Art cut(Pixels image, Maps maps, Rect area) {
        return cut(image, maps, area, 0, 0, area.width(), area.height());
    }

    /** The area of an image, put at x and y on a canvas of the given size and clipped to it. */
    public static Art cut(Pixels image, Rect area, int x, int y, int width, int height) {
        return cut(image, Maps.NONE, area, x, y, width, height);
    }

    public static Art cut(Pixels image, Maps maps, Rect area, int x, int y, int width, int height) {
        int dx = x - area.x();
        int dy = y - area.y();
        Rect kept = image.visibleBounds(area.intersection(new Rect(-dx, -dy, width, height)));
        if (kept.isEmpty()) {
            return blank(width, height);
        }
        Pixels pixels = image.crop(kept);
        return new Art(
                pixels, maps.each(map -> map.crop(kept)).within(pixels), kept.moved(dx, dy), width, height, null);
    }

    /** With other trimmed pixels of the same size, and the same maps. */
    public Art recoloured(Pixels colours) {
        return cut(colours, maps, colours.bounds(), visible.x(), visible.y(), width, height);
    }

    /** The maps have the size of the trimmed pixels. */
    public Art withMaps(Maps newMaps) {
        return isBlank() ? this : new Art(pixels, newMaps.within(pixels), visible, width, height, null);
    }

    /** With its trimmed pixels at x and y on a canvas of this size. */
    public Art placed(int x, int y, int newWidth, int newHeight) {
        return cut(pixels, maps, pixels.bounds(), x, y, newWidth, newHeight);
    }

    public Art mirrored() {
        return cut(
                pixels.mirrored(),
                maps.each(Pixels::mirrored).reversed(true, false),
                pixels.bounds(),
                width - visible.right(),
                visible.y(),
                width,
                height);
    }

    /** The trimmed pixels. */
    public Pixels pixels() {
        return pixels;
    }

    /** Trimmed as the pixels are. */
    public Maps maps() {
        return maps;
    }

    /** The trimmed pixels or one of their maps, which is empty where there is none. */
    public Pixels plane(Plane plane) {
        return plane == Plane.COLOUR ? pixels : requireNonNullElse(maps.get(plane), Pixels.EMPTY);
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
        return canvas(Plane.COLOUR);
    }

    public Pixels canvas(Plane plane) {
        return untrimmed(plane(plane));
    }

    /** A picture that is trimmed as the pixels are, on the whole canvas. */
    public Pixels untrimmed(Pixels trimmed) {
        return trimmed.crop(new Rect(-visible.x(), -visible.y(), width, height));
    }

    /** That of the fingerprint, which costs less by itself. */
    public String sha256() {
        String known = sha256;
        if (known == null) {
            known = Fingerprint.sha256Of(this);
            sha256 = known;
        }
        return known;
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

    /** Whether this has the colours of the other, whatever their maps. */
    public boolean isCopyOf(Art other) {
        return !absent && width == other.width && height == other.height && sha256().equals(other.sha256());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Art that
                        && width == that.width
                        && height == that.height
                        && visible.equals(that.visible)
                        && pixels.equals(that.pixels)
                        && maps.equals(that.maps)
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
