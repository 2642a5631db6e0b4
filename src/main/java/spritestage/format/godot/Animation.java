package spritestage.format.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spritestage.format.packed.Omissions;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.sheet.LoopMode;

/**
 * One animation of a {@code SpriteFrames}.
 *
 * @param speed how many frames of duration 1 it shows in a second
 */
record Animation(String name, double speed, LoopMode loop, List<Key> keys) {
    private static final String STILL = "The speed of %s is 0, so its frames were given the default duration.";

    /** A texture, or none, shown for a relative time. */
    record Key(Optional<Texture> texture, double duration) {}

    static Animation of(String prefix, double speedScale, JsonValue entry, Textures textures) {
        String name = entry.get("name").text();
        JsonValue animation = entry.called("animation " + Text.quote(name));
        // In Godot 3 a frame is only its texture.
        List<Key> keys = animation.get("frames").items().stream()
                .map(frame -> frame.node().has("texture")
                        ? new Key(
                                textures.of(frame.get("texture")),
                                frame.get("duration").number(1))
                        : new Key(textures.of(frame), 1))
                .collect(Collectors.toCollection(ArrayList::new));
        double speed = animation.get("speed").number() * speedScale;
        if (speed < 0) {
            Collections.reverse(keys);
        }
        return new Animation(prefix + name, Math.abs(speed), loopMode(animation.get("loop")), keys);
    }

    /** Newer versions of Godot write a number, since they have a third mode. */
    private static LoopMode loopMode(JsonValue loop) {
        if (loop.text("").equals("2")) {
            return LoopMode.PINGPONG;
        }
        return loop.flag(true) ? LoopMode.LOOP : LoopMode.ONCE;
    }

    List<Integer> times(int defaultMs, Omissions omissions) {
        if (speed == 0 && keys.size() > 1) {
            omissions.add(STILL, name);
        }
        return keys.stream()
                .map(key -> speed == 0 ? defaultMs : omissions.stepMs(1000 * key.duration / speed, name))
                .toList();
    }
}
