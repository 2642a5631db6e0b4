package spritestage.character;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlText;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.Switch;

/** Changes to poses and animations. Keyframes are known by their places in the order of time. */
public final class MotionEdits {
    private static final int NEW_MS = 800;
    private static final int NEW_FRAMES = 8;

    private MotionEdits() {}

    /** It starts at rest. */
    public static Design addPose(Design design, String name) {
        Design ready = withMotionFile(design);
        return ready.with(ready.pose(Naming.free(name, design.motions().poses().keySet())), Json.object());
    }

    /** It starts with one keyframe, at rest, and is baked. */
    public static Design addAnimation(Design design, String name) {
        Naming.free(
                Naming.free(name, design.motions().animations().keySet()),
                design.motions().modes(design.skeleton()).keySet());
        String pose = Naming.unused(name, design.motions().poses().keySet());
        ObjectNode animation = Json.object().put("ms", NEW_MS).put("frames", NEW_FRAMES);
        animation.putArray("keys").add(key(0, pose));
        Design posed = addPose(design, pose);
        return posed.with(posed.animation(name), animation).withMode(name, true);
    }

    public static Design renamePose(Design design, String name, String to) {
        UnaryOperator<String> renamed =
                Trees.swapping(name, Naming.free(to, design.motions().poses().keySet()));
        return design.changed(design.editingMotions(design.characterFiles(), motion -> {
            Trees.renameKeys(motion.path("poses"), renamed);
            motion.path("animations")
                    .forEach(animation ->
                            animation.path("keys").forEach(key -> Trees.renameValues(key, "pose", renamed)));
        }));
    }

    public static Design deletePose(Design design, String name) {
        List<String> users = design.motions().animations().keySet().stream()
                .filter(animation -> design.get(design.animation(animation))
                        .findValuesAsText("pose")
                        .contains(name))
                .map(animation -> design.modeOf(animation).orElse(animation))
                .toList();
        if (!users.isEmpty()) {
            throw new UserException(
                    Text.quote(name) + " is still used by " + Text.quoteAll(users) + ". Change those keyframes first.");
        }
        return design.with(design.pose(name), (JsonNode) null);
    }

    public static Design renameAnimation(Design design, String id, String to) {
        Naming.free(
                Naming.free(to, design.motions().animations().keySet()),
                design.motions().modes(design.skeleton()).keySet());
        return withAnimationAs(design, id, to);
    }

    /** It is also taken out of every skin that bakes it. */
    public static Design deleteAnimation(Design design, String id) {
        return withAnimationAs(design, id, "");
    }

    /** Gives an animation another length. Its keyframes keep their share of it. */
    public static Design setLength(Design design, String id, int ms) {
        ObjectNode written = (ObjectNode) design.get(design.animation(id));
        double factor = (double) ms / animation(design, id).ms();
        Trees.maps(written.path("keys"))
                .forEach(key -> key.put("at", Math.round(key.path("at").asDouble() * factor)));
        return design.with(design.animation(id), written.put("ms", ms));
    }

    /** Where a keyframe is written. */
    public static Design.Spot key(Design design, String id, int position) {
        Design.Spot keys = design.animation(id).in("keys");
        JsonNode written = design.get(keys);
        return keys.in(IntStream.range(0, written.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> written.get(i).path("at").asInt()))
                .toList()
                .get(position)
                .toString());
    }

    /** With a keyframe on a frame. One that is added has a new pose, which is that frame's. */
    public static Design keyed(Design design, String id, int frame) {
        Animation animation = animation(design, id);
        if (animation.keyOn(frame).isPresent()) {
            return design;
        }
        String pose = Naming.unused(
                Naming.of(design.modeOf(id).orElse(id)),
                design.motions().poses().keySet());
        Design posed = design.with(design.pose(pose), animation.stanceAt(frame).written());
        ArrayNode keys = (ArrayNode) design.get(design.animation(id).in("keys"));
        int at = animation.startOf(frame);
        return posed.with(
                design.animation(id).in("keys"),
                keys.insert(
                        (int) keys.valueStream()
                                .takeWhile(key -> key.path("at").asInt() <= at)
                                .count(),
                        key(at, pose)));
    }

    /** Stays where it is if another keyframe is on that frame. */
    public static Design moveKey(Design design, String id, int position, int frame) {
        Animation animation = animation(design, id);
        return animation.keyOn(frame).isPresent()
                ? design
                : design.with(key(design, id, position).in("at"), String.valueOf(animation.startOf(frame)));
    }

    public static Design deleteKey(Design design, String id, int position) {
        Design.Spot keys = design.animation(id).in("keys");
        ArrayNode written = (ArrayNode) design.get(keys);
        if (written.size() == 1) {
            throw new UserException("An animation needs at least one keyframe.");
        }
        written.remove(Integer.parseInt(key(design, id, position).name()));
        return design.with(keys, written);
    }

    /** A pose as it is seen, which a keyframe may show in a mirror. */
    public record Posing(String pose, boolean mirror) {
        /** That of the keyframe on a frame, which must have one. */
        public static Posing on(Design design, String id, int frame) {
            JsonNode key = design.get(
                    key(design, id, animation(design, id).keyOn(frame).orElseThrow()));
            return new Posing(
                    key.path("pose").asText(),
                    new Switch().parse(key.path("mirror").asText()).orElse(false));
        }

        public Design turn(Design design, String part, Triple angles) {
            return set(design, List.of("turn", side(part)), mirror ? angles.mirroredTurn() : angles);
        }

        public Design stretch(Design design, String part, Triple size) {
            return set(design, List.of("stretch", side(part)), size);
        }

        public Design move(Design design, Triple place) {
            return set(design, List.of("move"), mirror ? place.mirroredPlace() : place);
        }

        private String side(String part) {
            return mirror ? Part.opposite(part) : part;
        }

        private Design set(Design design, List<String> path, Triple value) {
            return design.with(design.pose(pose).in(path.toArray(String[]::new)), value.written());
        }
    }

    private static CharacterFiles withMotionFile(CharacterFiles files, String skeleton) {
        String name = skeleton + CharacterFiles.MOTION;
        return files.with(
                name,
                new CharacterFile(
                        name,
                        YamlText.of(Json.object()
                                .put("version", CharacterFiles.VERSIONS.newest())
                                .put("skeleton", skeleton)),
                        false));
    }

    private static Design withMotionFile(Design design) {
        CharacterFiles files = design.characterFiles();
        if (!files.motionFiles().isEmpty()) {
            return design;
        }
        if (files.own().containsKey(design.skeleton().id() + CharacterFiles.MOTION)) {
            throw new UserException(Text.quote(design.skeleton().id() + CharacterFiles.MOTION)
                    + " is for another skeleton. Rename that file.");
        }
        return design.changed(withMotionFile(files, design.skeleton().id()));
    }

    private static Design withAnimationAs(Design design, String id, String to) {
        UnaryOperator<String> mode = Trees.swapping(design.modeOf(id).orElse(""), to);
        return design.changed(design.editingSkins(
                design.editingMotions(
                        design.characterFiles(),
                        motion -> Trees.renameKeys(motion.path("animations"), Trees.swapping(id, to))),
                skin -> Trees.renameValues(skin, "modes", mode)));
    }

    private static ObjectNode key(int at, String pose) {
        return Json.object().put("at", at).put("pose", pose).put("ease", "in-out");
    }

    private static Animation animation(Design design, String id) {
        return requireNonNull(design.motions().animations().get(id));
    }
}
