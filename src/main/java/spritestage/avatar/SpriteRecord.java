package spritestage.avatar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.atproto.BlobRef;
import spritestage.io.Json;
import spritestage.pixels.Pixels;

/** Writes and reads the JSON of an {@code actor.rpg.sprite} record. */
public final class SpriteRecord {
    private static final String IMAGE = "spriteSheet";
    private static final String EMOTES = "emotes";
    /** Fields that say where the old pixels came from, and would be false of new ones. */
    private static final List<String> PROVENANCE = List.of("source", "origin", "minecraftName");

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private SpriteRecord() {}

    /** The record of an account that has none. */
    public static ObjectNode first(Bake bake, Instant now) {
        return over(Json.object(), bake, false, false, now);
    }

    /**
     * The record that replaces another, keeping every field that is not ours.
     *
     * @param samePixels whether the old image shows the same, in which case it stays: other records approve it by its CID
     */
    public static ObjectNode over(JsonNode old, Bake bake, boolean samePixels, boolean dropEmotes, Instant now) {
        ObjectNode record = Json.object().put("$type", Lexicon.COLLECTION);
        old.properties()
                .forEach(field ->
                        record.putIfAbsent(field.getKey(), field.getValue().deepCopy()));
        Avatar avatar = bake.avatar();
        if (avatar.name() != null) {
            record.put("name", avatar.name());
        }
        if (!samePixels) {
            record.set(IMAGE, bake.blob().ref().toJson());
            record.put("isCustom", true).remove(PROVENANCE);
        }
        if (dropEmotes) {
            record.remove(EMOTES);
        }
        Geometry geometry = avatar.geometry();
        return record.put("width", geometry.width())
                .put("height", geometry.height())
                .put("columns", geometry.columns())
                .put("rows", geometry.rows())
                .put("frames", geometry.frames())
                .put("frameWidth", geometry.frameWidth())
                .put("frameHeight", geometry.frameHeight())
                .put("animationSpeed", avatar.speedMs())
                .put(
                        "createdAt",
                        old.path("createdAt").isTextual()
                                ? old.path("createdAt").asText()
                                : TIME.format(now))
                .put("updatedAt", TIME.format(now));
    }

    public static Optional<BlobRef> image(JsonNode record) {
        return BlobRef.parse(record.path(IMAGE));
    }

    public static boolean hasEmotes(JsonNode record) {
        return !BlobRef.allIn(record.path(EMOTES)).isEmpty();
    }

    /** The avatar that a record shows. What the record leaves out, or its image contradicts, is inferred. */
    public static Avatar read(JsonNode record, Pixels image) {
        int columns = count(
                record.path("columns").asInt(),
                record.path("frameWidth").asInt(),
                image.width(),
                Geometry.STANDARD.columns());
        int rows = count(
                record.path("rows").asInt(),
                record.path("frameHeight").asInt(),
                image.height(),
                Geometry.STANDARD.rows());
        int speed = Math.max(
                Lexicon.MIN_SPEED,
                Math.min(Lexicon.MAX_SPEED, record.path("animationSpeed").asInt(Lexicon.DEFAULT_SPEED)));
        return new Avatar(
                image,
                new Geometry(columns, rows, image.width() / columns, image.height() / rows),
                speed,
                record.path("name").textValue());
    }

    private static int count(int stated, int cell, int length, int usual) {
        return IntStream.of(stated, cell > 0 && length % cell == 0 ? length / cell : 0, usual)
                .filter(count -> count > 0 && length % count == 0)
                .findFirst()
                .orElse(1);
    }
}
