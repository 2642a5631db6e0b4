package spritestage.character;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * The poses and animations of one skeleton, from every motion file that is for it.
 *
 * @param files the file that each pose and animation is in, by its path there, such as {@code poses/stand}
 */
public record Motions(Map<String, Stance> poses, Map<String, Animation> animations, Map<String, String> files) {
    private static final int MOST = 256;

    static Motions read(CharacterFiles characterFiles, Skeleton skeleton) {
        Motions motions = new Motions(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        Map<String, Yaml> own = new LinkedHashMap<>();
        characterFiles.motionFiles().forEach(file -> own.put(file, characterFiles.parse(file)));
        Set<String> parts = new LinkedHashSet<>(skeleton.partNames());
        own.forEach((file, yaml) -> yaml.allowing("version", "skeleton", "poses", "animations")
                .get("poses")
                .entries(MOST)
                .forEach(pose -> {
                    motions.poses.put(pose.plainKey(), Stance.read(pose, parts));
                    motions.files.put("poses/" + pose.key(), file);
                }));
        own.forEach((file, yaml) -> yaml.get("animations").entries(MOST).forEach(animation -> {
            motions.animations.put(animation.plainKey(), Animation.read(animation, motions.poses));
            motions.files.put("animations/" + animation.key(), file);
        }));
        return motions;
    }

    /** The id of each mode's animation: {@code skeleton_mode} if there is one, and otherwise the mode's own name. */
    public Map<String, String> modes(Skeleton skeleton) {
        String prefix = skeleton.id() + "_";
        Map<String, String> modes = new LinkedHashMap<>();
        animations.keySet().forEach(id -> {
            if (id.startsWith(prefix)) {
                modes.put(id.substring(prefix.length()), id);
            } else {
                modes.putIfAbsent(id, id);
            }
        });
        return modes;
    }
}
