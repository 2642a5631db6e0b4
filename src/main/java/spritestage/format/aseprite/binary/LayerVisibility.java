package spritestage.format.aseprite.binary;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import spritestage.format.limit.Limit;
import spritestage.pixels.Plane;
import spritestage.sheet.UniqueNames;

/** Which layers are drawn: what the file says, changed by what the person chose. */
final class LayerVisibility {
    private final BitSet drawn = new BitSet();
    private final List<Plane> planes = new ArrayList<>();
    private final Map<String, Boolean> switches = new LinkedHashMap<>();
    private final Set<String> unknown;

    /**
     * A choice names a layer by its path, such as {@code body/arm}, or by its name alone. {@code maps} has the layers and groups
     * that are maps, which are read even while hidden. One that the person chose to show is art.
     */
    LayerVisibility(
            List<Sprite.Layer> layers, Map<String, Boolean> choices, Map<Integer, Plane> maps, Limit.Tally pathLength) {
        unknown = new TreeSet<>(choices.keySet());
        List<String> paths = new ArrayList<>();
        UniqueNames free = new UniqueNames(List.of());
        for (Sprite.Layer layer : layers) {
            boolean top = layer.parent() == Sprite.NO_PARENT;
            String path = free.claim(top ? layer.name() : paths.get(layer.parent()) + "/" + layer.name());
            pathLength.add(path.length());
            Boolean chosen = choices.getOrDefault(path, choices.get(top ? path : layer.name()));
            Plane inherited = top ? Plane.COLOUR : planes.get(layer.parent());
            boolean isMap = inherited == Plane.COLOUR && maps.containsKey(paths.size()) && !Boolean.TRUE.equals(chosen);
            boolean on = !isMap && requireNonNullElse(chosen, layer.visible());
            drawn.set(paths.size(), (on || isMap) && !layer.reference() && (top || drawn.get(layer.parent())));
            planes.add(isMap ? maps.getOrDefault(paths.size(), inherited) : inherited);
            paths.add(path);
            if (!layer.reference()) {
                switches.put(path, on);
                unknown.remove(path);
                unknown.remove(layer.name());
            }
        }
    }

    boolean isDrawn(int layer, Plane plane) {
        return drawn.get(layer) && planes.get(layer) == plane;
    }

    /** Each layer's own switch, by path, from the bottom up. A layer that is on may still be in a group that is off. */
    Map<String, Boolean> switches() {
        return switches;
    }

    /** The choices that name no layer. */
    Set<String> unknown() {
        return unknown;
    }
}
