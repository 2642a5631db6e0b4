package spritestage.scene.walk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.sheet.Chain;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;

/** Chooses a sheet's clip for what a character does and the way that it faces. */
public final class ClipChooser {
    /** The clips that have steps, by their action. */
    private final Map<String, List<Clip>> actions = new LinkedHashMap<>();

    private final Sheet sheet;
    private final StageSettings settings;

    /** A clip, and whether it is turned over to give a side that the sheet lacks. */
    public record Part(Clip clip, boolean mirror) {}

    /**
     * The way that a character faces on the screen.
     *
     * @param degrees clockwise from down
     * @param left which side it last moved towards, for a side view that moves up or down
     */
    public record Facing(double degrees, boolean left) {}

    public ClipChooser(Sheet sheet, StageSettings settings) {
        this.sheet = sheet;
        this.settings = settings;
        sheet.playableClips()
                .forEach(clip -> actions.computeIfAbsent(clip.role().action(), unused -> new ArrayList<>())
                        .add(clip));
    }

    /** What can be played, each by its action if it has several directions and otherwise by its own name. */
    public List<String> names() {
        return actions.entrySet().stream()
                .flatMap(action -> action.getValue().size() > 1
                                && !action.getKey().isEmpty()
                                && action.getValue().stream()
                                        .allMatch(clip -> clip.role().direction() != null)
                        ? Stream.of(action.getKey())
                        : action.getValue().stream().map(Clip::name))
                .toList();
    }

    /** Empty only for a sheet with nothing to play. With no idle clip, it rests on the first step of its walk. */
    public Optional<Part> forMotion(Motion motion, Facing facing) {
        Optional<Part> own = Stream.iterate(
                        Optional.of(motion), Optional::isPresent, current -> current.flatMap(Motion::fallback))
                .flatMap(Optional::stream)
                .flatMap(one -> clipsFor(one).stream())
                .findFirst()
                .map(clips -> facing(clips, facing));
        return own.or(() -> clipsFor(Motion.WALK)
                        .map(clips -> facing(clips, facing))
                        .map(ClipChooser::still))
                .or(() -> actions.values().stream().findFirst().map(clips -> facing(clips, facing)));
    }

    /** The part's clip, and those that follow it. */
    public Chain chain(Part part) {
        return new Chain(sheet, part.clip);
    }

    /** By the name of a clip, or of an action. */
    public Optional<Part> named(String name, Facing facing) {
        return clipsNamed(name).map(clips -> facing(clips, facing));
    }

    /** The one-shot that the settings name, or else the first clip that ends, an attack, or anything. */
    public Optional<Part> oneShot(Facing facing) {
        return settings.get(StageSetting.ONE_SHOT_CLIP)
                .flatMap(this::clipsNamed)
                .or(() -> find(List.of("attack")))
                .or(() -> actions.values().stream()
                        .filter(clips -> clips.get(0).passes() != null)
                        .findFirst())
                .or(() -> actions.values().stream().findFirst())
                .map(clips -> facing(clips, facing));
    }

    private Optional<List<Clip>> clipsFor(Motion motion) {
        return settings.get(motion.mapping)
                .flatMap(this::clipsNamed)
                .or(() -> find(motion.words))
                .or(() -> Optional.ofNullable(actions.get("")).filter(bare -> motion == Motion.WALK));
    }

    private Optional<List<Clip>> clipsNamed(String name) {
        return Optional.ofNullable(actions.get(name))
                .filter(clips -> clips.stream().allMatch(clip -> clip.role().direction() != null))
                .or(() -> actions.values().stream()
                        .flatMap(List::stream)
                        .filter(clip -> clip.name().equals(name))
                        .findFirst()
                        .map(List::of));
    }

    private Optional<List<Clip>> find(List<String> words) {
        return Role.bestAction(actions.keySet(), words).map(actions::get);
    }

    private Part facing(List<Clip> clips, Facing facing) {
        Map<Direction, Part> parts = new EnumMap<>(Direction.class);
        for (boolean mirror : List.of(false, true)) {
            clips.forEach(clip -> Optional.ofNullable(clip.role().direction())
                    .ifPresent(own -> parts.putIfAbsent(mirror ? own.mirrored() : own, new Part(clip, mirror))));
        }
        int count = settings.get(StageSetting.DIRECTIONS).orElse(directionsIn(parts.keySet()));
        if (count == 1 || parts.isEmpty()) {
            // Art with no direction is a side view that faces right.
            Part right = clips.stream()
                    .filter(clip -> clip.role().direction() == null)
                    .findFirst()
                    .map(clip -> new Part(clip, false))
                    .orElseGet(() -> nearest(parts, Direction.RIGHT.degrees()));
            return settings.isChosen(StageSetting.DIRECTIONS) || !parts.containsKey(Direction.LEFT) || !facing.left
                    ? new Part(right.clip, right.mirror != facing.left)
                    : nearest(parts, Direction.LEFT.degrees());
        }
        // Between two directions, it shows the one that is more from the side.
        double step = 360.0 / count;
        return nearest(
                parts,
                Math.round((facing.degrees + 0.01 * Math.sin(Math.toRadians(2 * facing.degrees))) / step) * step);
    }

    private static int directionsIn(Set<Direction> drawn) {
        if (drawn.stream().allMatch(direction -> direction == Direction.LEFT || direction == Direction.RIGHT)) {
            return 1;
        }
        return DirectionSet.compassOf(drawn).size();
    }

    private static Part nearest(Map<Direction, Part> parts, double degrees) {
        return Collections.min(
                        parts.entrySet(),
                        Comparator.comparingDouble(entry ->
                                Math.abs(Math.IEEEremainder(entry.getKey().degrees() - degrees, 360))))
                .getValue();
    }

    private static Part still(Part walk) {
        return new Part(
                walk.clip
                        .withNext(null)
                        .withSteps(List.of(walk.clip.steps().get(0).withMarks(List.of()))),
                walk.mirror);
    }
}
