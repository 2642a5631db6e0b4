package spritestage.format.aseprite.binary;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.format.aseprite.Slice;
import spritestage.format.aseprite.Tag;
import spritestage.pixels.Rect;

/**
 * An Aseprite file, parsed. Pixel data stays on the disk until it is drawn.
 *
 * @param bytesPerPixel 4 for RGBA, 2 for grey with alpha, and 1 for an index
 * @param groupsBlend whether a group is drawn by itself and then blended, with its own mode and opacity
 * @param early whether the file shows that an Aseprite before 1.3.5 wrote it
 * @param pixelShape the width and height of a pixel, or nothing for a square one
 */
record Sprite(
        int width,
        int height,
        int bytesPerPixel,
        int transparentIndex,
        boolean groupsBlend,
        boolean early,
        List<Layer> layers,
        List<Moment> frames,
        List<Tag> tags,
        List<Slice> slices,
        Map<Integer, Tileset> tilesets,
        Rect pixelShape,
        Set<String> unkept) {
    static final int NO_PARENT = -1;

    /** A layer or a group. They are listed from the bottom up, each group before its children. */
    record Layer(
            String name,
            int parent,
            boolean group,
            boolean visible,
            boolean background,
            boolean reference,
            BlendMode blend,
            int opacity,
            int tileset) {}

    /** One frame of the timeline. */
    record Moment(int ms, List<Cel> cels, Palette palette) {}

    /** What one layer shows in one frame. */
    record Cel(int layer, int x, int y, int opacity, int zIndex, Content content, String userData) {
        Cel withUserData(String text) {
            return new Cel(layer, x, y, opacity, zIndex, content, text);
        }
    }

    /** A cel's pixels or, with a tile format, its tiles. */
    record Content(
            int width, int height, Data data, @Nullable TileFormat tiles) {}

    /** How a tile's number and flips are packed. */
    record TileFormat(int bytes, int numberMask, int flipXMask, int flipYMask, int diagonalMask) {}

    /** The tiles are one column. With {@code firstIsEmpty}, tile 0 stands for no tile. */
    record Tileset(int count, int tileWidth, int tileHeight, boolean firstIsEmpty, Data data) {}

    /** A stretch of the file. */
    record Data(long offset, int length, boolean compressed) {}
}
