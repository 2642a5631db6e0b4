package spritestage.character;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import spritestage.io.json.Json;
import spritestage.pixels.Argb;

/** Makes up a look: colours from the skeleton's suggestions, a shape near the usual, and at most one part of each group. */
public final class RandomLook {
    private RandomLook() {}

    public static CharacterFiles draw(CharacterFiles characterFiles, Skeleton skeleton, Random random) {
        ObjectNode colours = Json.object();
        List<Integer> taken = new ArrayList<>();
        skeleton.palette().forEach((slot, suggested) -> {
            // Hair of the skin's own colour would hide the face.
            List<Integer> distinct = suggested.stream()
                    .filter(colour -> taken.stream().noneMatch(other -> areAlike(colour, other)))
                    .toList();
            List<Integer> choices = distinct.isEmpty() ? suggested : distinct;
            taken.add(choices.get(random.nextInt(choices.size())));
            colours.put(slot, Argb.hex(taken.get(taken.size() - 1)));
        });
        ObjectNode shape = Json.object();
        skeleton.shape().forEach((parameter, range) -> {
            double end = random.nextBoolean() ? range.least() : range.most();
            shape.put(parameter, range.nearest(Math.round((1 + (end - 1) * random.nextDouble() * 0.7) * 20) / 20.0));
        });
        ArrayNode parts = Json.object().arrayNode();
        Map<String, List<String>> groups = skeleton.groups();
        // A part is always picked from the first group of alternatives, such as hair or ears.
        Optional<List<String>> essential =
                groups.values().stream().filter(group -> group.size() > 2).findFirst();
        groups.values().stream()
                .filter(group ->
                        essential.equals(Optional.of(group)) || random.nextDouble() < (group.size() > 1 ? 0.6 : 0.25))
                .forEach(group -> parts.add(group.get(random.nextInt(group.size()))));
        String skin = characterFiles.skinFile();
        return characterFiles
                .with(skin, List.of("colours"), colours)
                .with(skin, List.of("shape"), shape)
                .with(skin, List.of("parts"), parts);
    }

    private static boolean areAlike(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)) < 64);
    }
}
