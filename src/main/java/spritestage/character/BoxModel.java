package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Choices;
import spritestage.setting.Range;
import spritestage.sheet.Emote;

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
        List<String> known = skeleton.options();
        List<String> options = skeleton.wardrobe()
                .worn(skin.get("parts").items(Skeleton.MAX_PARTS).stream()
                        .map(part -> part.among(known, "optional part"))
                        .toList());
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
        return wearing(skeleton.part(name).map(Part::options).orElse(List.of()));
    }

    /** With these things on, in the place of their alternatives. */
    public BoxModel wearing(List<String> things) {
        return withOptions(Wardrobe.putOn(options, things));
    }

    public BoxModel withOptions(List<String> worn) {
        return new BoxModel(skeleton, colours, shape, worn, modes, camera);
    }

    public BoxModel withCamera(BakeCamera other) {
        return new BoxModel(skeleton, colours, shape, options, modes, other);
    }

    /** With the face of an emote. An open mouth of the emote's own comes before the usual one. */
    public BoxModel with(Emote.Face face) {
        BoxModel calm = wearing(skeleton.optionsIn(Choices.name(face.emote())));
        return face.talking()
                ? calm.wearing(skeleton.optionsIn(Emote.Face.TALK)).wearing(skeleton.optionsIn(face.name()))
                : calm;
    }

    /** Its walk, or else its first mode. */
    public Animation usual() {
        return modes.getOrDefault("walk", modes.values().iterator().next());
    }

    /** How many frames each facing has. */
    public int frames() {
        return modes.values().stream().mapToInt(Animation::frames).sum();
    }

    /** Those that it wears, but for any that another hides. */
    public List<Part> shownParts() {
        Set<String> on = Set.copyOf(options);
        List<Part> worn = skeleton.parts().stream()
                .filter(part -> on.containsAll(part.options()))
                .toList();
        Set<String> hidden =
                worn.stream().flatMap(part -> part.wear().hides().stream()).collect(Collectors.toSet());
        return worn.stream()
                .filter(part -> Collections.disjoint(hidden, part.wear().layers()))
                .toList();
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
