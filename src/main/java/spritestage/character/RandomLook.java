package spritestage.character;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.pixels.Argb;

/** Makes up a look: one of the skeleton's outfits, colours that can be told apart, and a shape near the usual that fits the cell. */
public record RandomLook(Locks locks, Random random) {
    private static final int TRIES = 12;

    /** What stays as it is. */
    public record Locks(Set<String> categories, Set<String> colours, boolean shape) {
        public static final Locks NONE = new Locks(Set.of(), Set.of(), false);
    }

    /** Each try is nearer to the usual shape. If none fits, as with a locked giant, the last is taken. */
    public Design draw(Design design) {
        Design drawn = design;
        for (int tried = 1; tried <= TRIES; tried++) {
            drawn = dressed(shaped(coloured(design), 0.7 * (TRIES - tried) / (TRIES - 1)));
            if (Baker.fits(drawn.boxModel())) {
                break;
            }
        }
        return drawn;
    }

    private Design coloured(Design design) {
        Map<String, Integer> chosen = new LinkedHashMap<>(design.boxModel().colours());
        Map<String, List<Integer>> palette = design.skeleton().palette();
        chosen.keySet().retainAll(locks.colours);
        ObjectNode colours = Json.object();
        // The body's own colours are picked first, and its clothes are then kept apart from them.
        Stream.concat(design.skeleton().slotsOf(part -> part.options().isEmpty()).stream(), palette.keySet().stream())
                .distinct()
                .forEach(slot -> {
                    List<Integer> suggested = requireNonNull(palette.get(slot));
                    // Hair of the skin's own colour would hide the face.
                    List<Integer> distinct = suggested.stream()
                            .filter(colour -> chosen.values().stream().noneMatch(other -> areAlike(colour, other)))
                            .toList();
                    int colour = chosen.getOrDefault(slot, any(distinct.isEmpty() ? suggested : distinct));
                    if (colour != suggested.get(0)) {
                        colours.put(slot, Argb.hex(colour));
                    }
                    if (suggested.size() > 1) {
                        chosen.put(slot, colour);
                    }
                });
        return design.with(design.skin("colours"), colours);
    }

    private Design shaped(Design design, double spread) {
        ObjectNode shape = Json.object();
        design.skeleton().shape().forEach((parameter, range) -> {
            double end = random.nextBoolean() ? range.least() : range.most();
            shape.put(
                    parameter,
                    Text.number(range.nearest(Math.round((1 + (end - 1) * random.nextDouble() * spread) * 20) / 20.0)));
        });
        return locks.shape ? design : design.with(design.skin("shape"), shape);
    }

    private Design dressed(Design design) {
        Wardrobe wardrobe = design.skeleton().wardrobe();
        List<String> kept = design.boxModel().options().stream()
                .filter(option -> locks.categories.contains(Wardrobe.categoryOf(option)))
                .toList();
        List<List<String>> outfits = List.copyOf(wardrobe.outfits().values());
        List<List<String>> suited = outfits.stream()
                .filter(outfit -> !Collections.disjoint(outfit, kept))
                .toList();
        List<String> outfit = outfits.isEmpty() ? List.of() : any(suited.isEmpty() ? outfits : suited);
        List<String> worn = new ArrayList<>(kept);
        for (Wardrobe.Category category : wardrobe.categories()) {
            List<String> ofOutfit =
                    category.options().stream().filter(outfit::contains).toList();
            List<String> choices = !ofOutfit.isEmpty()
                    ? ofOutfit
                    : random.nextDouble() < category.chance() ? category.random() : List.of();
            if (!choices.isEmpty() && !locks.categories.contains(category.name())) {
                worn.add(any(choices));
            }
        }
        return design.listing(worn);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static boolean areAlike(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)) < 48);
    }
}
