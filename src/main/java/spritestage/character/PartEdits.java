package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;

/** Changes to a skeleton. Whatever names a changed thing follows it: other parts, the poses, and the skins of the folder. */
public final class PartEdits {
    private static final List<String> PARENT_KEYS = Arrays.stream(Joint.Attachment.values())
            .map(Joint.Attachment::parentKey)
            .toList();
    private static final List<String> FORM_KEYS = List.of("form", "top", "dot", "pixels", "paint");
    private static final List<String> NEW_COLOURS =
            List.of("#f0b64a", "#d9504e", "#4a86d9", "#54a866", "#8a5fc9", "#e9e4d8", "#7a4a32", "#3d3652");
    private static final Triple NEW_SIZE = new Triple(4, 4, 4);
    private static final double SMALLEST = 1;
    private static final double LARGEST = 128;

    private PartEdits() {}

    /** A small box with a colour of its own. It is put on a part wherever it can be seen from the front, clear of what that wears. */
    public static Design add(Design design, String name, String parent) {
        Naming.free(name, design.skeleton().partNames());
        Part holder = design.skeleton().part(parent).orElseThrow();
        String slot = Naming.unused(name, design.skeleton().palette().keySet());
        Design added = design.changed(design.editingSkeleton(whole -> {
            Trees.set(whole, List.of("palette", slot), Json.texts(NEW_COLOURS));
            Trees.set(
                    whole,
                    List.of("parts", name),
                    Json.object()
                            .put(Joint.Attachment.STACK_ON.key(), holder.form().isSolid() ? parent : holder.parent())
                            .put("colour", slot)
                            .set("size", NEW_SIZE.written()));
        }));
        return Stream.of(new Triple(0, 0, 0), new Triple(0, 3, 0), new Triple(0, 2, 12), new Triple(0, 0, 24))
                .map(shift -> move(added, name, shift))
                .filter(moved -> isInFullView(moved, name))
                .findFirst()
                .orElse(added);
    }

    /** Attaches a part in another way. With a fixed centre, the parent may be empty. */
    public static Design attach(Design design, String name, Joint.Attachment way, String parent) {
        ObjectNode written = (ObjectNode) design.get(design.part(name));
        written.remove(PARENT_KEYS).remove(Joint.Attachment.CENTRE.key());
        if (way == Joint.Attachment.CENTRE) {
            written.set(way.key(), Triple.ZERO.written());
        }
        return design.with(design.part(name), parent.isEmpty() ? written : written.put(way.parentKey(), parent));
    }

    /** {@code id} may be one side of a pair, and then the other does the same in a mirror. */
    public static Design move(Design design, String id, Triple by) {
        Triple shift = design.skeleton().part(id).orElseThrow().joint().shift().plus(by);
        return set(design, id, "shift", isMirrored(design, id) ? shift.mirroredPlace() : shift);
    }

    public static Design grow(Design design, String id, Triple by) {
        Triple size = design.skeleton().part(id).orElseThrow().size();
        return set(
                design,
                id,
                "size",
                Triple.of(axis -> by.on(axis) == 0
                        ? size.on(axis)
                        : Math.max(SMALLEST, Math.min(LARGEST, size.on(axis) + by.on(axis)))));
    }

    public static Design rotate(Design design, String id, Triple angles) {
        return set(design, id, "rotate", isMirrored(design, id) ? angles.mirroredTurn() : angles);
    }

    public static Design reform(Design design, String name, Form.Kind kind) {
        Part part = design.skeleton().part(name).orElseThrow();
        ObjectNode written = ((ObjectNode) design.get(design.part(name))).remove(FORM_KEYS);
        written.set(
                "size",
                part.size().equals(Triple.ZERO)
                        ? NEW_SIZE.written()
                        : part.size().written());
        return design.with(
                design.part(name),
                switch (kind) {
                    case BOX -> written;
                    case BALL, CONE -> written.put("form", Choices.name(kind));
                    case DOT -> written.put("dot", "true");
                    case PAINT ->
                        written.<ObjectNode>without("size")
                                .set("paint", Json.object().set("y", Json.texts(List.of("-1", "0"))));
                });
    }

    /** Makes it a thing of the wardrobe, which stays on. With no name it is worn whenever its parent is. */
    public static Design wearAs(Design design, String name, String option) {
        String old = design.get(design.part(name).in("option")).asText("");
        if (old.isEmpty() || option.isEmpty() || design.skeleton().options().contains(option)) {
            Design changed = design.changed(withoutLostOptions(design, whole -> {
                Trees.set(whole, List.of("parts", name, "option"), option.isEmpty() ? null : TextNode.valueOf(option));
                if (option.isEmpty()) {
                    Trees.set(whole, List.of("parts", name, "emotes"), null);
                }
            }));
            return option.isEmpty() ? changed : changed.wearing(option, true);
        }
        return renameOption(design, old, option).wearing(option, true);
    }

    private static Design renameOption(Design design, String old, String option) {
        UnaryOperator<String> renamed = Trees.swapping(old, option);
        boolean sameCategory = Wardrobe.categoryOf(old).equals(Wardrobe.categoryOf(option));
        return design.changed(design.editingSkins(
                design.editingSkeleton(whole -> {
                    Trees.maps(whole.path("parts")).forEach(part -> Trees.renameValues(part, "option", renamed));
                    renameInWardrobe(whole, sameCategory ? renamed : Trees.swapping(old, ""));
                }),
                skin -> Trees.renameValues(skin, "parts", renamed)));
    }

    /** The option for a thing of this name in a category, or with no category, in one of its own. */
    public static String optionFor(String category, String typed) {
        return category.isEmpty() ? Naming.of(typed).replace('-', '_') : category + "-" + Naming.of(typed);
    }

    /** A thing of the wardrobe that was called as the part was keeps being so. */
    public static Design rename(Design design, String name, String to) {
        Naming.free(to, design.skeleton().partNames());
        String option = design.get(design.part(name).in("option")).asText("");
        String category = option.contains("-") ? Wardrobe.categoryOf(option) : "";
        Design changed = design.changed(renamed(
                design,
                design.editingSkeleton(whole -> renameParts(design, whole, Map.of(name, to))),
                Map.of(name, to)));
        boolean follows = option.equals(optionFor(category, name))
                && !design.skeleton().options().contains(optionFor(category, to));
        return follows ? renameOption(changed, option, optionFor(category, to)) : changed;
    }

    /** The written names of a part and of all that hangs on it. */
    public static List<String> withDependants(Design design, String name) {
        Set<String> written = Set.copyOf(design.writtenParts());
        UnaryOperator<String> asWritten = id -> written.contains(id) ? id : Part.unsided(id);
        Set<String> gone = new LinkedHashSet<>(List.of(name));
        design.skeleton().parts().stream()
                .filter(part -> gone.contains(asWritten.apply(part.parent())))
                .forEachOrdered(part -> gone.add(asWritten.apply(part.id())));
        return List.copyOf(gone);
    }

    public static Design delete(Design design, String name) {
        Map<String, String> gone =
                withDependants(design, name).stream().collect(Collectors.toMap(part -> part, part -> ""));
        return design.changed(
                renamed(design, withoutLostOptions(design, whole -> renameParts(design, whole, gone)), gone));
    }

    /** Gives a part a palette slot of its own, which starts as the colour that it has. */
    public static Design addSlot(Design design, String name, String slot) {
        Naming.free(slot, design.skeleton().palette().keySet());
        int colour = design.boxModel()
                .colours()
                .getOrDefault(design.skeleton().part(name).orElseThrow().slot(), 0);
        return design.changed(design.editingSkeleton(whole -> {
            whole.withObjectProperty("palette").put(slot, Argb.hex(colour));
            Trees.set(whole, List.of("parts", name, "colour"), TextNode.valueOf(slot));
        }));
    }

    public static Design renameSlot(Design design, String slot, String to) {
        UnaryOperator<String> renamed =
                Trees.swapping(slot, Naming.free(to, design.skeleton().palette().keySet()));
        return design.changed(design.editingSkins(
                design.editingSkeleton(whole -> {
                    Trees.renameKeys(whole.path("palette"), renamed);
                    Trees.maps(whole.path("parts")).forEach(part -> Trees.renameValues(part, "colour", renamed));
                    keys(whole.path("inks")).forEach(letter -> Trees.renameValues(whole.path("inks"), letter, renamed));
                }),
                skin -> Trees.renameKeys(skin.path("colours"), renamed)));
    }

    /** Makes a part grow every way with a new shape parameter. */
    public static Design addParameter(Design design, String name, String parameter) {
        Naming.free(parameter, design.skeleton().growths());
        return design.changed(design.editingSkeleton(whole -> {
            whole.withObjectProperty("shape").set(parameter, Json.texts(List.of("0.5", "2")));
            Trees.set(whole, List.of("parts", name, "grow"), Json.texts(Collections.nCopies(3, parameter)));
        }));
    }

    public static Design renameParameter(Design design, String parameter, String to) {
        UnaryOperator<String> renamed =
                Trees.swapping(parameter, Naming.free(to, design.skeleton().growths()));
        return design.changed(design.editingSkins(
                design.editingSkeleton(whole -> {
                    Trees.renameKeys(whole.path("shape"), renamed);
                    Trees.maps(whole.path("parts")).forEach(part -> Trees.renameValues(part, "grow", renamed));
                }),
                skin -> Trees.renameKeys(skin.path("shape"), renamed)));
    }

    public static Design growWith(Design design, String name, int axis, String parameter) {
        List<String> axes =
                new ArrayList<>(design.skeleton().part(name).orElseThrow().grow());
        axes.set(axis, parameter);
        return design.with(design.part(name).in("grow"), Json.texts(axes));
    }

    private static boolean isInFullView(Design design, String name) {
        Rect seen = Art.of(new Facing(design.boxModel().showing(name), Direction.DOWN)
                        .draw(Stance.REST)
                        .maskOf(part -> part.isNamed(name)))
                .visible();
        return seen.height() >= (NEW_SIZE.y() - 1) * design.boxModel().camera().scale();
    }

    private static Design set(Design design, String id, String key, Triple value) {
        return design.with(
                design.part(design.writtenName(id)).in(key), value.equals(Triple.ZERO) ? null : value.written());
    }

    private static boolean isMirrored(Design design, String id) {
        return id.endsWith(Part.RIGHT) && !design.writtenName(id).equals(id);
    }

    /** A new name that is empty deletes the part. The sides of a pair follow it. */
    private static UnaryOperator<String> following(Design design, Map<String, String> names) {
        Set<String> written = Set.copyOf(design.writtenParts());
        return id -> {
            String own = written.contains(id) ? id : Part.unsided(id);
            String name = names.getOrDefault(own, own);
            return name.isEmpty() ? "" : name + id.substring(own.length());
        };
    }

    private static void renameParts(Design design, ObjectNode whole, Map<String, String> names) {
        UnaryOperator<String> renamed = following(design, names);
        Trees.renameKeys(whole.path("parts"), renamed);
        for (ObjectNode part : Trees.maps(whole.path("parts"))) {
            Stream.concat(PARENT_KEYS.stream(), Stream.of("over"))
                    .forEach(key -> Trees.renameValues(part, key, renamed));
        }
    }

    private static CharacterFiles renamed(Design design, CharacterFiles files, Map<String, String> names) {
        UnaryOperator<String> renamed = following(design, names);
        return design.editingMotions(
                files,
                motion -> Trees.maps(motion.path("poses"))
                        .forEach(pose -> Stream.of("turn", "stretch")
                                .forEach(key -> Trees.renameKeys(pose.path(key), renamed))));
    }

    /** Changes the skeleton, and then takes any option that no part has any longer out of the wardrobe and the skins. */
    private static CharacterFiles withoutLostOptions(Design design, Consumer<ObjectNode> change) {
        Set<String> left = new HashSet<>();
        UnaryOperator<String> kept = option -> left.contains(option) ? option : "";
        return design.editingSkins(
                design.editingSkeleton(whole -> {
                    change.accept(whole);
                    whole.path("parts")
                            .forEach(part -> left.add(part.path("option").asText()));
                    renameInWardrobe(whole, kept);
                }),
                skin -> Trees.renameValues(skin, "parts", kept));
    }

    private static void renameInWardrobe(ObjectNode whole, UnaryOperator<String> renamed) {
        Trees.maps(whole.path("categories"))
                .forEach(category ->
                        Stream.of("usual", "random").forEach(key -> Trees.renameValues(category, key, renamed)));
        keys(whole.path("outfits")).forEach(outfit -> Trees.renameValues(whole.path("outfits"), outfit, renamed));
    }

    private static List<String> keys(JsonNode map) {
        return map.propertyStream().map(Map.Entry::getKey).toList();
    }
}
