package spritestage.avatar;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Ids;
import spritestage.sheet.Playback;
import spritestage.sheet.Pose;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Chooses the clips that play each of the avatar's four directions. */
final class DirectionClips {

    private final Sheet sheet;
    private final Map<Direction, Part> borrowed = new LinkedHashMap<>();
    private final List<Clip> clips;
    private final IdentityHashMap<Clip, Role> roles = new IdentityHashMap<>();
    private final Map<Optional<Direction>, Optional<Part>> ownParts = new HashMap<>();
    private final boolean hasWalk;

    /** What one row shows. The walk is the idle clip where there is nothing better. */
    record Part(Clip walk, @Nullable Clip idle, boolean mirrored) {
        Part flipped() {
            return new Part(walk, idle, !mirrored);
        }
    }

    DirectionClips(Sheet sheet) {
        this.sheet = sheet;
        this.clips = sheet.playableClips();
        this.hasWalk = find(clips, Role.WALKS).isPresent();
    }

    boolean hasDirections() {
        return Arrays.stream(Direction.values())
                .anyMatch(direction -> own(direction).isPresent());
    }

    /** The clips that are named for exactly this direction. */
    Optional<Part> own(@Nullable Direction direction) {
        return ownParts.computeIfAbsent(Optional.ofNullable(direction), unused -> findOwn(direction));
    }

    private Optional<Part> findOwn(@Nullable Direction direction) {
        List<Clip> facing = clips.stream()
                .filter(clip -> role(clip).direction() == direction)
                .toList();
        Optional<Clip> idle = find(facing, Role.IDLES);
        // A clip named only "left" is a walk, unless the sheet has a real one: then "back" is just a pose.
        Optional<Clip> bare = hasWalk ? Optional.empty() : find(facing, List.of(""));
        return find(facing, Role.WALKS)
                .or(() -> bare)
                .or(() -> idle)
                .map(walk -> new Part(walk, idle.orElse(null), false));
    }

    /** The clips for a direction's row. One with no art uses the nearest direction's, with a warning unless it is unseen. */
    Part forRow(Direction direction, boolean unseen) {
        Optional<Part> exact = ownOrMirrored(direction);
        if (exact.isPresent()) {
            return exact.get();
        }
        Part nearest = Arrays.stream(Direction.values())
                .sorted(Comparator.comparingInt(direction::turnTo))
                .flatMap(other -> ownOrMirrored(other).stream())
                .findFirst()
                .orElseGet(() -> fallback(direction));
        if (!unseen) {
            borrowed.put(direction, nearest);
        }
        return nearest;
    }

    /** One warning about all of the rows so far that show another direction's art. */
    Optional<Message> borrowing() {
        if (borrowed.isEmpty() || sheet.frames().size() == 1) {
            return Optional.empty();
        }
        List<Direction> missing = List.copyOf(borrowed.keySet());
        String shown = Text.quoteAll(borrowed.values().stream()
                .map(part -> part.walk.name())
                .distinct()
                .toList());
        return Optional.of(Message.of(
                hasDirections()
                        ? "There is no walk or idle clip facing "
                                + Text.list(missing).replace(" and ", " or ") + ", so "
                                + (missing.size() == 1 ? "that row shows " : "those rows show ") + shown
                                + ". Name a clip walk-" + missing.get(0) + " to fill one."
                        : "No clip is named for a direction, so every direction shows " + shown
                                + ", taken to face right. Name clips walk-down, walk-left and so on to change that."));
    }

    /** The mean time of the walks' steps, with each clip's speed applied. */
    double meanStepMs() {
        return walks().stream()
                .flatMapToDouble(clip -> clip.steps().stream().mapToDouble(step -> step.exactMs() / clip.speed()))
                .average()
                .orElseThrow();
    }

    /** The mean time of the walks' cycles, with each clip's speed applied. Empty if each is a single picture. */
    OptionalDouble meanCycleMs() {
        return walks().stream()
                .filter(clip -> clip.steps().size() > 1)
                .mapToDouble(clip -> new Playback(clip)
                                .cycle().stream().mapToDouble(Step::exactMs).sum()
                        / clip.speed())
                .average();
    }

    private List<Clip> walks() {
        List<Part> parts = Arrays.stream(Direction.values())
                .flatMap(direction -> own(direction).stream())
                .toList();
        List<Clip> walks = parts.stream()
                .filter(part -> !part.walk.equals(part.idle))
                .map(Part::walk)
                .toList();
        return walks.isEmpty() ? List.of((parts.isEmpty() ? fallback(Direction.RIGHT) : parts.get(0)).walk) : walks;
    }

    /** The poses of one cycle of a clip, mirrored if asked. */
    List<Pose> poses(Clip clip, boolean mirrored) {
        return new Playback(clip)
                .cycle().stream()
                        .map(step -> sheet.pose(step.withShapes(Map.of())))
                        .map(pose -> mirrored ? pose.mirrored() : pose)
                        .toList();
    }

    Optional<Part> ownOrMirrored(Direction direction) {
        Optional<Part> own = own(direction);
        Optional<Part> opposite = own(direction.mirrored()).map(Part::flipped);
        // A side that only stands still borrows the other side's walk.
        boolean onlyStands = own.isPresent() && own.get().walk.equals(own.get().idle);
        return onlyStands && opposite.isPresent() && !opposite.get().walk.equals(opposite.get().idle)
                ? opposite
                : own.or(() -> opposite);
    }

    /** With no direction to go by, the art is taken to be a side view that faces right. */
    private Part fallback(Direction direction) {
        Optional<Part> facing = clips.stream()
                .filter(clip -> role(clip).direction() == direction)
                .findFirst()
                .map(clip -> new Part(clip, null, false));
        Part undirected = own(null)
                .orElseGet(
                        () -> new Part(clips.isEmpty() ? everyFrame(sheet, sheet.ids()) : clips.get(0), null, false));
        Part turned = direction == Direction.LEFT ? undirected.flipped() : undirected;
        return own(null).isPresent() ? turned : facing.orElse(turned);
    }

    static Clip everyFrame(Sheet sheet, Ids ids) {
        return new Clip(
                ids.clip(),
                "all frames",
                sheet.frames().stream()
                        .map(frame -> new Step(ids.step(), frame.id(), Step.DEFAULT_MS))
                        .toList());
    }

    private Role role(Clip clip) {
        return roles.computeIfAbsent(clip, Clip::role);
    }

    private Optional<Clip> find(List<Clip> among, List<String> words) {
        List<String> actions = among.stream().map(clip -> role(clip).action()).toList();
        return Role.bestAction(actions, words).map(action -> among.get(actions.indexOf(action)));
    }
}
