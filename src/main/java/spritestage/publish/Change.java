package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import spritestage.atproto.Repo;
import spritestage.avatar.Avatar;
import spritestage.avatar.Bake;
import spritestage.avatar.SpriteRecord;
import spritestage.io.Json;
import spritestage.io.Text;
import spritestage.pixels.Pixels;

/** What a publish would do: the record that it would write over what is there. */
public record Change(Published before, Bake bake, JsonNode record, boolean newImage) {
    private static final Set<String> UNREMARKABLE = Set.of("$type", "createdAt", "updatedAt", "spriteSheet");

    public static Change of(Published before, Bake bake, boolean dropEmotes, Instant now) {
        Repo.Stored stored = before.stored();
        Avatar current = before.avatar();
        boolean samePixels =
                current != null && current.image().equals(bake.avatar().image());
        JsonNode record = stored == null
                ? SpriteRecord.first(bake, now)
                : SpriteRecord.over(stored.value(), bake, samePixels, dropEmotes, now);
        return new Change(before, bake, record, !samePixels);
    }

    public boolean replaces() {
        return before.stored() != null;
    }

    /** The change, a line for each field that differs. */
    public List<String> describe() {
        Repo.Stored stored = before.stored();
        JsonNode old = stored == null ? Json.object() : stored.value();
        List<String> lines = new ArrayList<>();
        Pixels image = bake.avatar().image();
        lines.add(
                newImage
                        ? "spriteSheet: a new image of " + Text.size(image.width(), image.height()) + ", "
                                + bake.blob().ref().cid()
                        : "spriteSheet: unchanged");
        Set<String> fields = new TreeSet<>();
        old.fieldNames().forEachRemaining(fields::add);
        record.fieldNames().forEachRemaining(fields::add);
        fields.removeAll(UNREMARKABLE);
        for (String field : fields) {
            if (!old.path(field).equals(record.path(field))) {
                lines.add(Text.printable(field) + ": " + (old.has(field) ? show(old.path(field)) + " → " : "")
                        + show(record.path(field)));
            }
        }
        if (newImage && SpriteRecord.hasEmotes(record)) {
            lines.add("emotes: kept, though they show the old character");
        }
        return lines;
    }

    private static String show(JsonNode value) {
        if (value.isMissingNode()) {
            return "removed";
        }
        if (value.isContainerNode()) {
            return Text.count(value.size(), "item");
        }
        return value.isTextual() ? Text.quote(value.asText()) : value.asText();
    }
}
