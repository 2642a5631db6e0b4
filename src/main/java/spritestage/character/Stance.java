package spritestage.character;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spritestage.io.json.Json;

/**
 * A pose of a skeleton. It can only rotate parts and change their sizes, so joined parts never come apart.
 *
 * @param stretch what is added to each part's size
 * @param move how far the whole body is moved, after it has been stood on the ground
 */
public record Stance(Map<String, Triple> turn, Map<String, Triple> stretch, Triple move) {
    public static final Stance REST = new Stance(Map.of(), Map.of(), Triple.ZERO);

    static Stance read(Yaml yaml, Set<String> parts) {
        yaml.allowing("turn", "stretch", "move");
        return new Stance(
                byPart(yaml.get("turn"), parts, 360, Triple::mirroredTurn),
                byPart(yaml.get("stretch"), parts, 64, size -> size),
                yaml.get("move").triple(-64, 64));
    }

    public Triple turnOf(String part) {
        return turn.getOrDefault(part, Triple.ZERO);
    }

    public Triple stretchOf(String part) {
        return stretch.getOrDefault(part, Triple.ZERO);
    }

    /** As a file has it. A pair's own name is left out, since both of its sides are there. */
    ObjectNode written() {
        ObjectNode pose = Json.object();
        BiConsumer<String, Map<String, Triple>> write = (key, values) -> values.forEach((part, value) -> {
            if (!value.equals(Triple.ZERO) && !values.containsKey(part + Part.LEFT)) {
                pose.withObjectProperty(key).set(part, value.written());
            }
        });
        write.accept("turn", turn);
        write.accept("stretch", stretch);
        return move.equals(Triple.ZERO) ? pose : pose.set("move", move.written());
    }

    /** With left and right exchanged. */
    Stance mirrored() {
        return new Stance(
                exchanged(turn, Triple::mirroredTurn), exchanged(stretch, size -> size), move.mirroredPlace());
    }

    Stance towards(Stance other, double share) {
        return new Stance(
                blend(turn, other.turn, share), blend(stretch, other.stretch, share), move.towards(other.move, share));
    }

    /** A pair's name sets both of its parts, and the name of one of them overrides that. */
    private static Map<String, Triple> byPart(
            Yaml yaml, Set<String> names, double most, UnaryOperator<Triple> onTheRight) {
        Map<String, Triple> values = new TreeMap<>();
        for (Yaml entry : yaml.entries(3 * Skeleton.MAX_PARTS)) {
            String name = entry.keyAmong(names, "part");
            Triple value = entry.triple(-most, most);
            values.put(name, value);
            if (names.contains(name + Part.LEFT)) {
                values.putIfAbsent(name + Part.LEFT, value);
                values.putIfAbsent(name + Part.RIGHT, onTheRight.apply(value));
            }
        }
        return values;
    }

    private static Map<String, Triple> exchanged(Map<String, Triple> values, UnaryOperator<Triple> change) {
        Map<String, Triple> exchanged = new TreeMap<>();
        values.forEach((part, value) -> exchanged.put(Part.opposite(part), change.apply(value)));
        return exchanged;
    }

    private static Map<String, Triple> blend(Map<String, Triple> from, Map<String, Triple> to, double share) {
        Map<String, Triple> blended = new TreeMap<>();
        Stream.concat(from.keySet().stream(), to.keySet().stream())
                .forEach(part -> blended.put(
                        part, from.getOrDefault(part, Triple.ZERO).towards(to.getOrDefault(part, Triple.ZERO), share)));
        return blended;
    }
}
