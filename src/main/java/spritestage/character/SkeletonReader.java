package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.setting.Range;

/** Reads a {@code .skeleton.yaml} file. */
final class SkeletonReader {
    private static final int MOST_NAMES = 32;
    private static final double LARGEST = 128;

    private final Map<String, List<Integer>> palette = new LinkedHashMap<>();
    private final Map<String, Range> shape = new LinkedHashMap<>();
    private final Map<String, Yaml> written = new LinkedHashMap<>();
    private final Map<String, List<Part>> built = new LinkedHashMap<>();
    private final List<String> chain = new ArrayList<>();

    private SkeletonReader() {}

    static Skeleton read(String id, Yaml file) {
        SkeletonReader reader = new SkeletonReader();
        file.allowing("version", "palette", "shape", "parts");
        file.get("palette")
                .entries(MOST_NAMES)
                .forEach(slot -> reader.palette.put(
                        slot.plainKey(),
                        slot.oneOrMore(MOST_NAMES).stream().map(Yaml::colour).toList()));
        file.get("shape")
                .entries(MOST_NAMES)
                .forEach(parameter -> reader.shape.put(parameter.plainKey(), range(parameter)));
        file.get("parts").entries(Skeleton.MAX_PARTS).forEach(part -> reader.written.put(part.plainKey(), part));
        reader.written.keySet().forEach(reader::build);
        List<Part> parts = reader.built.values().stream().flatMap(List::stream).toList();
        if (parts.stream().noneMatch(part -> part.options().isEmpty() && !part.dot())) {
            throw file.get("parts").expected("a map with at least one part that is not optional");
        }
        return new Skeleton(id, reader.palette, reader.shape, parts);
    }

    private static Range range(Yaml parameter) {
        List<Yaml> ends = parameter.items(2);
        if (ends.size() != 2) {
            throw parameter.expected("its least and most, such as [0.5, 1.5]");
        }
        return Range.of(ends.get(0).number(0.05, 1, 1), ends.get(1).number(1, 8, 1));
    }

    /** One part, or the two of a pair. */
    private List<Part> build(String id) {
        if (!built.containsKey(id)) {
            Yaml yaml = requireNonNull(written.get(id));
            if (chain.contains(id)) {
                throw yaml.fault("the parents go round in a cycle: "
                        + String.join(" → ", chain.subList(chain.indexOf(id), chain.size())) + " → " + id
                        + ". Attach one of them elsewhere.");
            }
            chain.add(id);
            List<Part> parts = partsOf(id, yaml);
            chain.remove(id);
            built.put(id, parts);
        }
        return requireNonNull(built.get(id));
    }

    private List<Part> partsOf(String id, Yaml yaml) {
        yaml.allowing(Stream.concat(
                        Arrays.stream(Part.Attachment.values()).map(Part.Attachment::key),
                        Stream.of(
                                "parent", "at", "from", "sink", "size", "round", "rotate", "colour", "grow", "option",
                                "pair", "dot"))
                .toArray(String[]::new));
        List<Part.Attachment> given = Arrays.stream(Part.Attachment.values())
                .filter(way -> yaml.get(way.key()).isPresent())
                .toList();
        if (given.size() != 1 || !yaml.get("size").isPresent()) {
            throw yaml.fault(
                    "the part " + Text.quote(id)
                            + " needs a size, and one of stack_on, hang_under, left_of, right_of, front_of, behind, inside or centre.");
        }
        boolean fixed = given.get(0) == Part.Attachment.CENTRE;
        List<Part> parents = parents(yaml.get(fixed ? "parent" : given.get(0).key()));
        Optional<Part> parent = parents.stream().findFirst();
        List<String> options = new ArrayList<>(parent.map(Part::options).orElse(List.of()));
        Optional.of(yaml.get("option")).filter(Yaml::isPresent).ifPresent(option -> options.add(option.name()));
        Part part = new Part(
                id,
                parent.map(Part::id).orElse(""),
                given.get(0),
                fixed
                        ? yaml.get("centre").triple(-LARGEST, LARGEST)
                        : yaml.get("at").triple(-1, 1),
                yaml.get("from").triple(-1, 1),
                yaml.get("sink").number(0, LARGEST, 0),
                yaml.get("size").triple(0.25, LARGEST),
                yaml.get("round").number(0, LARGEST, 0),
                yaml.get("rotate").triple(-360, 360),
                yaml.get("colour").among(palette.keySet(), "palette slot"),
                yaml.get("grow").isPresent()
                        ? grow(yaml.get("grow"))
                        : parent.map(Part::grow).orElse(Collections.nCopies(3, Skeleton.UNSCALED)),
                List.copyOf(options),
                yaml.get("dot").flag());
        if (parents.size() < 2 && !yaml.get("pair").flag()) {
            return List.of(part);
        }
        if (written.containsKey(id + Part.LEFT) || written.containsKey(id + Part.RIGHT)) {
            throw yaml.fault("the pair " + Text.quote(id) + " would have the name of another part. Rename one.");
        }
        return List.of(
                part.onSide(Part.LEFT, part.parent()),
                part.onSide(
                        Part.RIGHT,
                        parents.size() < 2 ? part.parent() : parents.get(1).id()));
    }

    /** A pair's name gives both of its parts. */
    private List<Part> parents(Yaml name) {
        if (!name.isPresent()) {
            return List.of();
        }
        if (!written.containsKey(name.text()) && written.containsKey(Part.unsided(name.text()))) {
            List<Part> pair = build(Part.unsided(name.text()));
            String id = name.among(pair.stream().map(Part::id).toList(), "part");
            return pair.stream().filter(part -> part.id().equals(id)).toList();
        }
        return build(name.among(written.keySet(), "part"));
    }

    private List<String> grow(Yaml axes) {
        List<String> known = Skeleton.growths(shape.keySet());
        List<String> names = axes.items(3).stream()
                .map(axis -> axis.among(known, "shape parameter"))
                .toList();
        if (names.size() != 3) {
            throw axes.expected("a shape parameter, or none, for each of x, y and z");
        }
        return names;
    }
}
