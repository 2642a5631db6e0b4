package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import spritestage.atproto.BlobRef;
import spritestage.message.Text;

/** Says how two records differ: a line for each field, or in plain sentences. */
final class Differences {
    private static final Set<String> UNREMARKABLE = Set.of("$type", "createdAt", "updatedAt");

    private Differences() {}

    static List<String> between(JsonNode old, JsonNode next) {
        return changed(old, next)
                .map(field -> (field.matches("[\\w$]{1,40}") ? field : Text.quote(field)) + ": "
                        + (old.has(field) ? show(old.path(field)) + " → " : "") + show(next.path(field)))
                .toList();
    }

    static List<String> inWords(JsonNode old, JsonNode next) {
        return changed(old, next)
                .filter(field -> !field.equals("isCustom"))
                .sorted(Comparator.comparing(field -> !field.equals("spriteSheet")))
                .map(field -> sentence(field, old.path(field), next.path(field)))
                .distinct()
                .toList();
    }

    private static String sentence(String field, JsonNode old, JsonNode next) {
        boolean removed = next.isMissingNode();
        return switch (field) {
            case "spriteSheet" -> "The picture changes.";
            case "name" ->
                removed
                        ? "The name is removed."
                        : old.isMissingNode()
                                ? "It gets the name " + show(next) + "."
                                : "The name changes from " + show(old) + " to " + show(next) + ".";
            case "animationSpeed" ->
                old.isNumber() && next.isNumber()
                        ? "It walks " + (next.asDouble() < old.asDouble() ? "faster." : "more slowly.")
                        : "Its pace changes.";
            case "width", "height", "columns", "rows", "frames", "frameWidth", "frameHeight" ->
                "The size or number of its cells changes.";
            case "source", "origin", "minecraftName" ->
                "The note of where its art came from " + (removed ? "is removed." : "changes.");
            case "emotes" ->
                removed ? "Its emotes are removed." : old.isMissingNode() ? "It gets emotes." : "Its emotes change.";
            default -> "Details that another app wrote are different.";
        };
    }

    private static Stream<String> changed(JsonNode old, JsonNode next) {
        Set<String> fields = new TreeSet<>();
        old.fieldNames().forEachRemaining(fields::add);
        next.fieldNames().forEachRemaining(fields::add);
        fields.removeAll(UNREMARKABLE);
        return fields.stream().filter(field -> !old.path(field).equals(next.path(field)));
    }

    private static String show(JsonNode value) {
        if (value.isMissingNode()) {
            return "removed";
        }
        if (value.isContainerNode()) {
            return BlobRef.parse(value).map(BlobRef::cid).orElse(Text.count(value.size(), "item"));
        }
        return value.isTextual() ? Text.quote(value.asText()) : value.asText();
    }
}
