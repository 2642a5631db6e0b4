package spritestage.sheet;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The clips that show one action from different sides, such as {@code walk-down} and {@code walk-left}. */
public record DirectionSet(String action, Map<Direction, Clip> clips) {
    /** A sheet's sets, in the order of their first clips. Of two clips with the same role, the first is in the set. */
    public static List<DirectionSet> all(Sheet sheet) {
        Map<String, Map<Direction, Clip>> byAction = new LinkedHashMap<>();
        for (Clip clip : sheet.clips()) {
            Role role = clip.role();
            if (role.direction() != null) {
                byAction.computeIfAbsent(role.action(), unused -> new EnumMap<>(Direction.class))
                        .putIfAbsent(role.direction(), clip);
            }
        }
        return byAction.entrySet().stream()
                .map(entry -> new DirectionSet(entry.getKey(), Collections.unmodifiableMap(entry.getValue())))
                .toList();
    }

    /** The same sets, for a sheet whose clips have been edited but still have their roles. */
    public static List<DirectionSet> withClipsOf(List<DirectionSet> sets, Sheet sheet) {
        Map<ClipId, Clip> now = sets.isEmpty() ? Map.of() : sheet.clipsById();
        return sets.stream()
                .map(set -> {
                    Map<Direction, Clip> clips = new EnumMap<>(set.clips);
                    clips.replaceAll((direction, clip) -> now.getOrDefault(clip.id(), clip));
                    return new DirectionSet(set.action, Collections.unmodifiableMap(clips));
                })
                .toList();
    }

    public static Optional<DirectionSet> containing(Sheet sheet, ClipId id) {
        return all(sheet).stream()
                .filter(set ->
                        set.clips.values().stream().anyMatch(clip -> clip.id().equals(id)))
                .findFirst();
    }

    /** The 4, 8 or 16 directions of the smallest compass that has all of this set's. */
    public List<Direction> compass() {
        return compassOf(clips.keySet());
    }

    public static List<Direction> compassOf(Set<Direction> directions) {
        int step = IntStream.of(4, 2, 1)
                .filter(turn -> directions.stream().allMatch(direction -> direction.turnTo(Direction.DOWN) % turn == 0))
                .findFirst()
                .orElseThrow();
        return Arrays.stream(Direction.values())
                .filter(direction -> direction.turnTo(Direction.DOWN) % step == 0)
                .toList();
    }

    /** The directions that are missing, and that a mirror image of another would give. */
    public List<Direction> mirrorable() {
        return compass().stream()
                .filter(direction -> !clips.containsKey(direction) && clips.containsKey(direction.mirrored()))
                .toList();
    }
}
