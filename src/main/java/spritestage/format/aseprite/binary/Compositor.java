package spritestage.format.aseprite.binary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Draws a frame's cels over each other. */
final class Compositor {
    private final Sprite sprite;
    private final CelDecoder decoder;
    private final Blending blending;

    /** Each layer's place for a z-index to count from: among all layers, or where groups blend as units, among its siblings. */
    private final int[] order;

    Compositor(Sprite sprite, CelDecoder decoder) {
        this.sprite = sprite;
        this.decoder = decoder;
        this.blending = new Blending(sprite.early());
        Map<Integer, Integer> children = new HashMap<>();
        this.order = sprite.layers().stream()
                .mapToInt(layer ->
                        children.merge(sprite.groupsBlend() ? layer.parent() : Sprite.NO_PARENT, 1, Integer::sum))
                .toArray();
    }

    /** All that decides a frame's pixels. */
    record Picture(List<Sprite.Cel> cels, Palette palette) {}

    /** A cel, or with none a whole group, in the order of drawing. */
    private record Item(int layer, int zIndex, Sprite.@Nullable Cel cel, List<Item> inner, Rect bounds) {}

    /** The part of the canvas that has anything on it. */
    Rect bounds(Picture picture) {
        return bounds(picture.cels);
    }

    /** How many pixels are decoded or blended to draw it. */
    long pixelsToDraw(Picture picture) {
        return pixelsToDraw(itemsOf(Sprite.NO_PARENT, picture.cels));
    }

    Art draw(Picture picture) throws IOException {
        Rect area = bounds(picture);
        Pixels pixels = Pixels.adopt(
                area.width(), area.height(), drawGroup(itemsOf(Sprite.NO_PARENT, picture.cels), picture.palette, area));
        return Art.cut(pixels, pixels.bounds(), area.x(), area.y(), sprite.width(), sprite.height());
    }

    private Rect bounds(List<Sprite.Cel> cels) {
        return cels.stream().map(decoder::bounds).reduce(Rect.EMPTY, Rect::union);
    }

    /** A cel is decoded from its start, though only a part of it is on the canvas. */
    private static long pixelsToDraw(List<Item> items) {
        long pixels = 0;
        for (Item item : items) {
            Sprite.Content content = item.cel == null ? null : item.cel.content();
            pixels += content == null
                    ? item.bounds.area() + pixelsToDraw(item.inner)
                    : Math.max(
                            item.bounds.area(),
                            Math.max(
                                    (long) content.width() * content.height(),
                                    content.data().length() / 4));
        }
        return pixels;
    }

    private int[] drawGroup(List<Item> items, Palette palette, Rect area) throws IOException {
        int[] canvas = new int[(int) area.area()];
        for (Item item : items) {
            Progress.stopIfCancelled();
            Sprite.Layer layer = sprite.layers().get(item.layer);
            // Grey has no hue or saturation, and Aseprite draws those modes there as normal.
            BlendMode blend =
                    sprite.bytesPerPixel() == 2 && !layer.blend().isSeparable() ? BlendMode.NORMAL : layer.blend();
            if (item.cel == null) {
                Rect own = item.bounds;
                int[] inner = drawGroup(item.inner, palette, own);
                for (int y = 0; y < own.height(); y++) {
                    int start = (own.y() + y - area.y()) * area.width() + own.x() - area.x();
                    for (int x = 0; x < own.width(); x++) {
                        canvas[start + x] =
                                blending.blend(blend, canvas[start + x], inner[y * own.width() + x], layer.opacity());
                    }
                }
            } else {
                int opacity = Blending.times(item.cel.opacity(), layer.opacity());
                decoder.decode(item.cel, palette, (x, y, colour) -> {
                    int i = (y - area.y()) * area.width() + x - area.x();
                    canvas[i] = blending.blend(blend, canvas[i], colour, opacity);
                });
            }
        }
        return canvas;
    }

    /** The children of a group that has these cels below it. Where groups do not blend as units, every cel is a child of the sprite. */
    private List<Item> itemsOf(int group, List<Sprite.Cel> cels) {
        List<Item> items = new ArrayList<>();
        Map<Integer, List<Sprite.Cel>> byInnerGroup = new HashMap<>();
        for (Sprite.Cel cel : cels) {
            int child = cel.layer();
            while (sprite.groupsBlend() && sprite.layers().get(child).parent() != group) {
                child = sprite.layers().get(child).parent();
            }
            if (child == cel.layer()) {
                items.add(new Item(child, cel.zIndex(), cel, List.of(), decoder.bounds(cel)));
            } else {
                byInnerGroup.computeIfAbsent(child, unused -> new ArrayList<>()).add(cel);
            }
        }
        byInnerGroup.forEach((inner, own) -> items.add(new Item(inner, 0, null, itemsOf(inner, own), bounds(own))));
        // The Background layer is drawn first, whatever the z-indexes say.
        items.sort(Comparator.<Item, Boolean>comparing(
                        item -> !sprite.layers().get(item.layer).background())
                .thenComparingInt(item -> order[item.layer] + item.zIndex)
                .thenComparingInt(Item::zIndex));
        return items;
    }
}
