package spritestage.pixels;

import java.nio.IntBuffer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The normal map and the emissive map of a picture. Each that is there has the picture's size. */
public record Maps(@Nullable Pixels normal, @Nullable Pixels emissive) {
    public static final Maps NONE = new Maps(null, null);

    public boolean isEmpty() {
        return normal == null && emissive == null;
    }

    /** With both cut or laid out anew. The normals go on pointing as they did. */
    public Maps each(UnaryOperator<Pixels> change) {
        return isEmpty()
                ? NONE
                : new Maps(
                        normal == null ? null : change.apply(normal), emissive == null ? null : change.apply(emissive));
    }

    /** With the normals pointing the other way along these axes, as those of a mirrored picture do. */
    public Maps reversed(boolean x, boolean y) {
        int channels = (x ? 0xff0000 : 0) | (y ? 0xff00 : 0);
        return normal == null || channels == 0 ? this : new Maps(normal.mapped(colour -> colour ^ channels), emissive);
    }

    /** Only where the picture is visible, with a normal for each such pixel. A map that has nothing there is dropped. */
    public Maps within(Pixels picture) {
        Maps masked = each(map ->
                Pixels.paint(picture.width(), picture.height(), (x, y) -> picture.at(x, y) == 0 ? 0 : map.at(x, y)));
        Pixels facing = orNone(masked.normal);
        Pixels glow = orNone(masked.emissive);
        if (facing == null) {
            return glow == null ? NONE : new Maps(null, glow);
        }
        return new Maps(
                Pixels.paint(
                        picture.width(),
                        picture.height(),
                        (x, y) -> picture.at(x, y) == 0
                                ? 0
                                : facing.at(x, y) == 0 ? Normals.FLAT : facing.at(x, y) | 0xff000000),
                glow);
    }

    /** Null for the colours, too. */
    public @Nullable Pixels get(Plane plane) {
        return plane == Plane.NORMAL ? normal : plane == Plane.EMISSIVE ? emissive : null;
    }

    public Stream<Pixels> images() {
        return Stream.concat(Stream.ofNullable(normal), Stream.ofNullable(emissive));
    }

    private static @Nullable Pixels orNone(@Nullable Pixels map) {
        if (map != null) {
            for (IntBuffer colours = map.buffer(); colours.hasRemaining(); ) {
                if ((colours.get() & 0xffffff) != 0) {
                    return map;
                }
            }
        }
        return null;
    }
}
