package spritestage.format.ase;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import spritestage.io.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Draws a frame's cels over each other. */
final class Compositor {
    private final Sprite sprite;
    private final CelDecoder decoder;
    private final Blending blending;

    Compositor(Sprite sprite, CelDecoder decoder) {
        this.sprite = sprite;
        this.decoder = decoder;
        this.blending = new Blending(sprite.early());
    }

    /** All that decides a frame's pixels. */
    record Picture(List<Sprite.Cel> cels, Palette palette) {}

    /** A cel, or with none a whole group, in the order of drawing. */
    private record Item(int layer, int zIndex, Sprite.@Nullable Cel cel) {}

    /** The part of the canvas that has anything on it. */
    Rect bounds(Picture picture) {
        return picture.cels.stream().map(decoder::bounds).reduce(Rect.EMPTY, Rect::union);
    }

    Art draw(Picture picture) throws IOException {
        Rect area = bounds(picture);
        Pixels pixels = Pixels.adopt(area.width(), area.height(), drawGroup(Sprite.NO_PARENT, picture, area));
        return Art.cut(pixels, pixels.bounds(), area.x(), area.y(), sprite.width(), sprite.height());
    }

    private int[] drawGroup(int group, Picture picture, Rect area) throws IOException {
        int[] canvas = new int[(int) area.area()];
        for (Item item : itemsOf(group, picture)) {
            Progress.stopIfCancelled();
            Sprite.Layer layer = sprite.layers().get(item.layer);
            // Grey has no hue or saturation, and Aseprite draws those modes there as normal.
            BlendMode blend =
                    sprite.bytesPerPixel() == 2 && !layer.blend().isSeparable() ? BlendMode.NORMAL : layer.blend();
            if (item.cel == null) {
                int[] inner = drawGroup(item.layer, picture, area);
                Arrays.setAll(canvas, i -> blending.blend(blend, canvas[i], inner[i], layer.opacity()));
            } else {
                int opacity = Blending.times(item.cel.opacity(), layer.opacity());
                decoder.decode(item.cel, picture.palette, (x, y, colour) -> {
                    int i = (y - area.y()) * area.width() + x - area.x();
                    canvas[i] = blending.blend(blend, canvas[i], colour, opacity);
                });
            }
        }
        return canvas;
    }

    /** Where groups do not blend as units, every cel is a direct child of the sprite. */
    private Collection<Item> itemsOf(int group, Picture picture) {
        Set<Item> items = new TreeSet<>(
                Comparator.<Item>comparingInt(item -> item.layer + item.zIndex).thenComparingInt(Item::zIndex));
        for (Sprite.Cel cel : picture.cels) {
            int child = cel.layer();
            while (sprite.groupsBlend()
                    && child != Sprite.NO_PARENT
                    && sprite.layers().get(child).parent() != group) {
                child = sprite.layers().get(child).parent();
            }
            if (child != Sprite.NO_PARENT) {
                items.add(child == cel.layer() ? new Item(child, cel.zIndex(), cel) : new Item(child, 0, null));
            }
        }
        return items;
    }
}
