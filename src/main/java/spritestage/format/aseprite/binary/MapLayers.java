package spritestage.format.aseprite.binary;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import spritestage.format.limit.Limit;
import spritestage.format.read.MapNames;
import spritestage.pixels.Normals;
import spritestage.pixels.Plane;

/** Finds the layers and groups that are a sprite's normal and emissive maps. */
final class MapLayers {
    private MapLayers() {}

    /** By their positions. A layer called {@code normal} whose colours are no normals is art, such as a face. */
    static Map<Integer, Plane> of(Sprite sprite, Compositor compositor, Limit.Tally drawnPixels) throws IOException {
        List<Sprite.Layer> layers = sprite.layers();
        boolean compass = layers.stream()
                .anyMatch(layer -> layer.name().toLowerCase(Locale.ROOT).endsWith("_w"));
        Map<Integer, Plane> maps = new HashMap<>();
        int[] normalMapOf = new int[layers.size()];
        for (int i = 0; i < layers.size(); i++) {
            Sprite.Layer layer = layers.get(i);
            normalMapOf[i] = layer.parent() == Sprite.NO_PARENT ? -1 : normalMapOf[layer.parent()];
            Plane plane = MapNames.ofLayer(layer.name()).orElse(Plane.COLOUR);
            if (plane != Plane.COLOUR && !(compass && layer.name().matches("(?s).*_."))) {
                maps.put(i, plane);
                normalMapOf[i] = plane == Plane.NORMAL && normalMapOf[i] < 0 ? i : normalMapOf[i];
            }
        }
        Set<Integer> checked = new HashSet<>();
        for (Sprite.Moment frame : sprite.frames()) {
            for (Sprite.Cel cel : frame.cels()) {
                int map = normalMapOf[cel.layer()];
                if (map >= 0 && checked.add(map)) {
                    Compositor.Picture alone = new Compositor.Picture(List.of(cel), frame.palette());
                    drawnPixels.add(compositor.pixelsToDraw(alone));
                    if (!Normals.areIn(compositor.draw(alone).pixels())) {
                        maps.remove(map);
                    }
                }
            }
        }
        // A sprite that has nothing else is a map by itself, and shows as it is.
        boolean hasArt =
                IntStream.range(0, layers.size()).anyMatch(i -> !layers.get(i).group() && !maps.containsKey(i));
        return hasArt ? maps : Map.of();
    }
}
