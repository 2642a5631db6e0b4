package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.setting.Range;
import spritestage.sheet.Emote;

/** Reads a {@code .skeleton.yaml} file. */
final class SkeletonReader {
    private static final int MOST_NAMES = 32;
    private static final double LARGEST = 128;
    private static final int LARGEST_DECAL = 32;
    private static final String[] KEYS = Stream.concat(
                    Arrays.stream(Joint.Attachment.values()).map(Joint.Attachment::key),
                    Stream.of(
                            "parent", "at", "from", "sink", "shift", "rotate", "steady", "over", "size", "form",
                            "round", "top", "dot", "pixels", "paint", "colour", "soft", "grow", "option", "pair",
                            "layer", "hides", "emotes"))
            .toArray(String[]::new);
    private static final List<String> EMOTES = Stream.concat(Stream.of(Emote.Face.TALK), Emote.Face.names().stream())
            .toList();

    private final Map<String, List<Integer>> palette = new LinkedHashMap<>();
    private final Map<String, Range> shape = new LinkedHashMap<>();
    private final Map<String, String> inks = new HashMap<>();
    private final Map<String, Yaml> written = new LinkedHashMap<>();
    private final Map<String, List<Part>> built = new LinkedHashMap<>();
    private final List<String> chain = new ArrayList<>();

    private SkeletonReader() {}

    static Skeleton read(String id, SkeletonSections file) {
        SkeletonReader reader = new SkeletonReader();
        file.entries("palette", Skeleton.MAX_PARTS)
                .forEach((name, slot) -> reader.palette.put(
                        name,
                        slot.oneOrMore(MOST_NAMES).stream().map(Yaml::colour).toList()));
        file.entries("inks", MOST_NAMES)
                .forEach(
                        (letter, slot) -> reader.inks.put(letter, slot.among(reader.palette.keySet(), "palette slot")));
        file.entries("shape", MOST_NAMES).forEach((name, parameter) -> reader.shape.put(name, range(parameter)));
        reader.written.putAll(file.entries("parts", Skeleton.MAX_PARTS));
        reader.written.keySet().forEach(reader::build);
        List<Part> parts = reader.built.values().stream().flatMap(List::stream).toList();
        if (parts.stream()
                .noneMatch(part -> part.options().isEmpty() && part.form().isSolid())) {
            throw file.own().get("parts").fault("a body needs at least one solid part that is not optional.");
        }
        return new Skeleton(id, reader.palette, reader.shape, parts, WardrobeReader.read(file, parts));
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
        yaml.allowing(KEYS);
        List<Joint.Attachment> given = Arrays.stream(Joint.Attachment.values())
                .filter(way -> yaml.has(way.key()))
                .toList();
        if (given.size() != 1 || Stream.of("size", "pixels", "paint").noneMatch(yaml::has)) {
            throw yaml.fault(
                    "the part " + Text.quote(id)
                            + " needs a size, and one of stack_on, hang_under, left_of, right_of, front_of, behind, inside or centre.");
        }
        List<Part> parents = parents(yaml.get(given.get(0).parentKey()));
        Optional<Part> parent = parents.stream().findFirst();
        String slot = yaml.get("colour").among(palette.keySet(), "palette slot");
        Form form = form(yaml, slot);
        Part part = new Part(
                id,
                parent.map(Part::id).orElse(""),
                joint(yaml, given.get(0)),
                form,
                form instanceof Form.Dot dot && !dot.rows().isEmpty()
                        ? new Triple(dot.rows().get(0).size(), dot.rows().size(), 1)
                        : yaml.get("size").triple(0.25, LARGEST),
                slot,
                yaml.get("soft").flag(),
                yaml.has("grow")
                        ? grow(yaml.get("grow"))
                        : parent.map(Part::grow).orElse(Collections.nCopies(3, Skeleton.UNSCALED)),
                wear(yaml, parent.map(Part::wear).orElse(new Part.Wear(List.of(), List.of(), List.of(), List.of()))));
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

    private Joint joint(Yaml yaml, Joint.Attachment way) {
        return new Joint(
                way,
                way == Joint.Attachment.CENTRE
                        ? yaml.get("centre").triple(-LARGEST, LARGEST)
                        : yaml.get("at").triple(-1, 1),
                yaml.get("from").triple(-1, 1),
                yaml.get("sink").number(0, LARGEST, 0),
                yaml.get("shift").triple(-LARGEST, LARGEST),
                yaml.get("rotate").triple(-360, 360),
                yaml.get("steady").flag(),
                yaml.has("over") ? yaml.get("over").among(written.keySet(), "part") : "");
    }

    private Form form(Yaml yaml, String slot) {
        if (yaml.has("paint")) {
            Yaml region = yaml.get("paint").allowing("x", "y", "z");
            IntFunction<Triple> end = which -> Triple.of(axis -> {
                Yaml ends = region.get(Triple.AXES.get(axis));
                if (ends.isPresent() && ends.items(2).size() != 2) {
                    throw ends.expected("its start and end, such as [-1, 0]");
                }
                return ends.isPresent() ? ends.items(2).get(which).number(-1, 1, 0) : 2 * which - 1;
            });
            return new Form.Paint(end.apply(0), end.apply(1));
        }
        if (yaml.has("pixels") || yaml.get("dot").flag()) {
            return new Form.Dot(rows(yaml.get("pixels"), slot));
        }
        return switch (yaml.has("form") ? yaml.get("form").among(List.of("box", "ball", "cone"), "form") : "box") {
            case "ball" -> new Form.Ball();
            case "cone" -> new Form.Cone(yaml.get("top").number(0, 1, 0));
            default -> new Form.Box(yaml.get("round").number(0, LARGEST, 0));
        };
    }

    private List<List<String>> rows(Yaml pixels, String slot) {
        List<Yaml> rows = pixels.items(LARGEST_DECAL);
        if (pixels.isPresent()
                && (rows.isEmpty()
                        || rows.stream()
                                .anyMatch(row -> row.text().isEmpty()
                                        || row.text().length() > LARGEST_DECAL
                                        || row.text().length()
                                                != rows.get(0).text().length()))) {
            throw pixels.expected("rows of one length, of up to " + LARGEST_DECAL + " letters, such as [x.x, .x.]");
        }
        return rows.stream()
                .map(row -> row.text()
                        .chars()
                        .mapToObj(
                                letter -> letter == '.'
                                        ? ""
                                        : letter == Form.OWN_INK
                                                ? slot
                                                : Optional.ofNullable(inks.get(Character.toString(letter)))
                                                        .orElseThrow(
                                                                () -> row.fault(
                                                                        "there is no ink "
                                                                                + Text.quote(Character.toString(letter))
                                                                                + ". Use x for the part's colour and . for none, or add the letter under inks.")))
                        .toList())
                .toList();
    }

    private static Part.Wear wear(Yaml yaml, Part.Wear parent) {
        BiFunction<List<String>, String, List<String>> inherited = (names, key) -> yaml.has(key)
                ? Stream.concat(names.stream(), Stream.of(yaml.get(key).name())).toList()
                : names;
        if (yaml.has("emotes") && !yaml.has("option")) {
            throw yaml.get("emotes").fault("an emote puts an option on, so this part needs one.");
        }
        return new Part.Wear(
                inherited.apply(parent.options(), "option"),
                inherited.apply(parent.layers(), "layer"),
                yaml.get("hides").items(MOST_NAMES).stream().map(Yaml::name).toList(),
                yaml.get("emotes").items(MOST_NAMES).stream()
                        .map(emote -> emote.among(EMOTES, "emote"))
                        .toList());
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
