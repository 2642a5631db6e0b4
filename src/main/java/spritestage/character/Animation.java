package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import spritestage.sheet.LoopMode;

/** Keyframes, and how many frames they are baked into. */
public record Animation(int ms, int frames, LoopMode loop, List<Key> keys) {
    public static final int MAX_KEYS = 64;
    public static final int MAX_FRAMES = 32;

    /** The shortest length at which every frame still lasts a millisecond, with the most frames allowed. */
    public static final int MIN_MS = MAX_FRAMES;

    public static final int MAX_MS = 60_000;

    /** A pose at a time, and the easing from it to the next. */
    public record Key(int at, Stance stance, Ease ease, List<String> marks) {}

    /** The easing curve between a key and the next. */
    public enum Ease {
        LINEAR,
        IN,
        OUT,
        IN_OUT,
        HOLD;

        double of(double share) {
            return switch (this) {
                case LINEAR -> share;
                case IN -> share * share;
                case OUT -> share * (2 - share);
                case IN_OUT -> share * share * (3 - 2 * share);
                case HOLD -> 0;
            };
        }
    }

    public static Animation still(Stance stance) {
        return new Animation(1000, 1, LoopMode.LOOP, List.of(new Key(0, stance, Ease.HOLD, List.of())));
    }

    static Animation read(Yaml yaml, Map<String, Stance> poses) {
        yaml.allowing("ms", "frames", "loop", "keys");
        int ms = yaml.get("ms").whole(MIN_MS, MAX_MS, 600);
        List<Key> keys = yaml.get("keys").items(MAX_KEYS).stream()
                .map(key -> {
                    key.allowing("at", "pose", "mirror", "ease", "marks");
                    Stance stance = requireNonNull(poses.get(key.get("pose").among(poses.keySet(), "pose")));
                    return new Key(
                            key.get("at").whole(0, ms, 0),
                            key.get("mirror").flag() ? stance.mirrored() : stance,
                            key.get("ease").choice(Ease.LINEAR),
                            key.get("marks").items(8).stream().map(Yaml::name).toList());
                })
                .sorted(Comparator.comparingInt(Key::at))
                .toList();
        if (keys.isEmpty()) {
            throw yaml.get("keys").expected("a list of at least one keyframe");
        }
        return new Animation(
                ms, yaml.get("frames").whole(1, MAX_FRAMES, 6), yaml.get("loop").choice(LoopMode.LOOP), keys);
    }

    public int startOf(int frame) {
        return frame * ms / frames;
    }

    /** A looping animation blends from its last key back to its first. Any other holds its first and last poses. */
    public Stance stanceAt(int frame) {
        int time = startOf(frame);
        int next = (int) keys.stream().filter(key -> key.at <= time).count();
        boolean outside = next == 0 || next == keys.size();
        if (outside && loop != LoopMode.LOOP) {
            return keys.get(Math.max(0, next - 1)).stance;
        }
        Key from = keys.get(Math.floorMod(next - 1, keys.size()));
        Key to = keys.get(next % keys.size());
        double span = to.at - from.at + (outside ? ms : 0);
        return from.stance.towards(to.stance, from.ease.of(Math.floorMod(time - from.at, ms) / Math.max(1, span)));
    }

    /** The frame that starts nearest to a key. */
    public int frameOf(Key key) {
        int nearest = (int) Math.round((double) key.at * frames / ms);
        return loop == LoopMode.LOOP ? nearest % frames : Math.min(nearest, frames - 1);
    }

    /** The position of the first key that lies on a frame. */
    public OptionalInt keyOn(int frame) {
        return IntStream.range(0, keys.size())
                .filter(i -> frameOf(keys.get(i)) == frame)
                .findFirst();
    }

    List<String> marksAt(int frame) {
        return keys.stream()
                .filter(key -> frameOf(key) == frame)
                .flatMap(key -> key.marks.stream())
                .distinct()
                .toList();
    }
}
