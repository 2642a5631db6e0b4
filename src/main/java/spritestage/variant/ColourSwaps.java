package spritestage.variant;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Argb;

/** What some colours become. Both sides are opaque, and a pixel keeps its own alpha. */
public record ColourSwaps(Map<Integer, Integer> colours) {
    public static final ColourSwaps NONE = new ColourSwaps(Map.of());
    public static final int MOST = 4096;

    public ColourSwaps {
        colours = Collections.unmodifiableMap(new TreeMap<>(colours));
    }

    /** From an object such as {@code {"#3f6fd0": "#d9433f"}}. */
    public static ColourSwaps read(JsonValue json) {
        if (json.node().size() > MOST) {
            throw json.fault("swaps more than the limit of 4,096 colours");
        }
        Map<Integer, Integer> colours = new HashMap<>();
        json.fields(value -> value).forEach((from, to) -> {
            int key = Argb.parse(from)
                    .orElseThrow(
                            () -> json.fault("has the key " + Text.quote(from) + ", which is not a colour as #rrggbb"));
            if (colours.put(key, Argb.parse(to.text()).orElseThrow(() -> to.expected("a colour as #rrggbb"))) != null) {
                throw json.fault("swaps " + Argb.hex(key) + " twice");
            }
        });
        return new ColourSwaps(colours);
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        colours.forEach((from, to) -> json.put(Argb.hex(from), Argb.hex(to)));
        return json;
    }

    /** The others override these. */
    public ColourSwaps with(ColourSwaps others) {
        Map<Integer, Integer> all = new HashMap<>(colours);
        all.putAll(others.colours);
        return new ColourSwaps(all);
    }

    public ColourSwaps without(Collection<Integer> restored) {
        Map<Integer, Integer> rest = new HashMap<>(colours);
        restored.forEach(rest::remove);
        return new ColourSwaps(rest);
    }

    static int opaque(int colour) {
        return colour | 0xff000000;
    }
}
