package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.setting.Range;

/**
 * A skin with all that it names: everything that a bake depends on, and nothing else.
 *
 * @param colours every slot's
 * @param shape every parameter's multiplier
 */
public record BoxModel(
        Skeleton skeleton,
        Map<String, Integer> colours,
        Map<String, Double> shape,
        List<String> options,
        Map<String, Animation> modes,
        BakeCamera camera) {
    /** This many of the largest cells make the widest image that can be read. */
    private static final int MAX_FRAMES = 128;

    private static final int PICKED_OUT = 0xffff40c8;

    public static BoxModel read(CharacterFiles characterFiles) {
        return Design.of(characterFiles).boxModel();
    }

    static BoxModel read(CharacterFiles characterFiles, Skeleton skeleton, Motions motions) {
        Yaml skin = characterFiles.parse(characterFiles.skinFile());
        Map<String, Integer> colours = new LinkedHashMap<>();
        skeleton.palette().forEach((slot, suggested) -> colours.put(slot, suggested.get(0)));
        skin.get("colours")
                .entries(Integer.MAX_VALUE)
                .forEach(slot -> colours.put(slot.keyAmong(colours.keySet(), "palette slot"), slot.colour()));

        Map<String, Double> shape = new LinkedHashMap<>();
        skeleton.shape().keySet().forEach(parameter -> shape.put(parameter, 1.0));
        for (Yaml parameter : skin.get("shape").entries(Integer.MAX_VALUE)) {
            Range range = requireNonNull(skeleton.shape().get(parameter.keyAmong(shape.keySet(), "shape parameter")));
            shape.put(parameter.key(), parameter.number(range.least(), range.most(), 1));
        }
        List<String> options = skin.get("parts").items(Skeleton.MAX_PARTS).stream()
                .map(part -> part.among(skeleton.options(), "optional part"))
                .sorted()
                .distinct()
                .toList();
        return new BoxModel(
                skeleton,
                colours,
                shape,
                options,
                modes(skin.get("modes"), skeleton, motions),
                BakeCamera.read(characterFiles.parse(CharacterFiles.CAMERA), skin.get("bake")));
    }

    /** The same character, with one animation alone. */
    public BoxModel playing(String mode, Animation animation) {
        return new BoxModel(skeleton, colours, shape, options, Map.of(mode, animation), camera);
    }

    /** The same character, wearing whatever makes a part or a pair show. */
    public BoxModel showing(String name) {
        List<String> needed = skeleton.parts().stream()
                .filter(part -> part.isNamed(name))
                .flatMap(part -> part.options().stream())
                .toList();
        List<String> groups = needed.stream().map(Skeleton::groupOf).toList();
        Stream<String> kept = options.stream().filter(option -> !groups.contains(Skeleton.groupOf(option)));
        return new BoxModel(
                skeleton,
                colours,
                shape,
                Stream.concat(kept, needed.stream()).distinct().sorted().toList(),
                modes,
                camera);
    }

    /** The same character with one part or pair in a loud colour, and wearing nothing that could hide it. */
    public BoxModel pickingOut(String name) {
        // No slot in a file can have a space in its name.
        String slot = "picked out";
        Map<String, Integer> painted = new LinkedHashMap<>(colours);
        painted.put(slot, PICKED_OUT);
        List<Part> parts = skeleton.parts().stream()
                .map(part -> part.isNamed(name) ? part.withSlot(slot) : part)
                .toList();
        return new BoxModel(
                        new Skeleton(skeleton.id(), skeleton.palette(), skeleton.shape(), parts),
                        painted,
                        shape,
                        List.of(),
                        modes,
                        camera)
                .showing(name);
    }

    /** Its walk, or else its first mode. */
    public Animation usual() {
        return modes.getOrDefault("walk", modes.values().iterator().next());
    }

    /** How many frames each facing has. */
    public int frames() {
        return modes.values().stream().mapToInt(Animation::frames).sum();
    }

    boolean shows(Part part) {
        return options.containsAll(part.options());
    }

    /** A skin that lists no modes has all of them, and a skeleton with no animations just stands. */
    private static Map<String, Animation> modes(Yaml listed, Skeleton skeleton, Motions motions) {
        Map<String, String> ids = motions.modes(skeleton);
        List<String> names = listed.items(MAX_FRAMES).stream()
                .map(mode -> mode.among(ids.keySet(), "animation for the mode"))
                .toList();
        Map<String, Animation> modes = new LinkedHashMap<>();
        (names.isEmpty() ? ids.keySet() : names)
                .forEach(mode ->
                        modes.put(mode, requireNonNull(motions.animations().get(ids.get(mode)))));
        int frames = modes.values().stream().mapToInt(Animation::frames).sum();
        if (frames > MAX_FRAMES) {
            throw listed.fault("the modes have " + frames + " frames for each facing, and the limit is " + MAX_FRAMES
                    + ". List fewer, or give them fewer frames.");
        }
        return modes.isEmpty() ? Map.of("idle", Animation.still(Stance.REST)) : modes;
    }
}
