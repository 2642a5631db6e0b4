package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import spritestage.atproto.BlobRef;
import spritestage.message.Text;

/** Says how two records differ, a line for each field. */
final class Differences {
    private static final Set<String> UNREMARKABLE = Set.of("$type", "createdAt", "updatedAt");

    private Differences() {}

    static List<String> between(JsonNode old, JsonNode next) {
        Set<String> fields = new TreeSet<>();
        old.fieldNames().forEachRemaining(fields::add);
        next.fieldNames().forEachRemaining(fields::add);
        fields.removeAll(UNREMARKABLE);
        return fields.stream()
                .filter(field -> !old.path(field).equals(next.path(field)))
                .map(field -> (field.matches("[\\w$]{1,40}") ? field : Text.quote(field)) + ": "
                        + (old.has(field) ? show(old.path(field)) + " → " : "") + show(next.path(field)))
                .toList();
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
