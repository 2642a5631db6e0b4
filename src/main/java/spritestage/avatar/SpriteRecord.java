package spritestage.avatar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Blob;
import spritestage.atproto.BlobRef;
import spritestage.atproto.Syntax;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.sheet.Emote;

/** Writes and reads the JSON of an {@code actor.rpg.sprite} record. */
public final class SpriteRecord {
    private static final String IMAGE = "spriteSheet";
    private static final String EMOTES = "emotes";
    private static final String EMOTE_SHEET = "emoteSheet";
    private static final String TALK_SHEET = "talkSheet";
    /** Fields that say where the old pixels came from, and would be false of new ones. */
    private static final List<String> PROVENANCE = List.of("source", "origin", "minecraftName");

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private SpriteRecord() {}

    /** The record of an account that has none. */
    public static ObjectNode first(ComposedAvatar composed, Instant now) {
        return over(Json.object(), composed, null, composed.emoteBlobs(), false, now);
    }

    /**
     * The record that replaces another, keeping every field that SpriteStage does not write.
     *
     * @param kept the old image if it shows the same, in which case it stays: other records approve it by its CID
     * @param emotes these replace the old emotes of their names, whole
     */
    public static ObjectNode over(
            JsonNode old,
            ComposedAvatar composed,
            @Nullable Blob kept,
            Map<Emote.Face, Blob> emotes,
            boolean dropEmotes,
            Instant now) {
        ObjectNode record = Json.object().put("$type", Lexicon.COLLECTION);
        old.properties()
                .forEach(field ->
                        record.putIfAbsent(field.getKey(), field.getValue().deepCopy()));
        Avatar avatar = composed.avatar();
        if (avatar.name() != null) {
            record.put("name", avatar.name());
        } else if (old.isEmpty() && composed.firstName() != null) {
            record.put("name", composed.firstName());
        }
        // Even a kept image is referred to afresh, since the old reference may be in the retired form or misstate it.
        record.set(
                IMAGE,
                (kept == null ? composed.blob() : Blob.of(kept.bytes(), Lexicon.MIME_TYPE))
                        .ref()
                        .toJson());
        if (kept == null) {
            record.put("isCustom", true).remove(PROVENANCE);
        }
        if (composed.source() != null) {
            record.put("source", composed.source());
        }
        dropIfInvalid(record, "source", Syntax::isAtUri);
        dropIfInvalid(record, "createdAt", Syntax::isDatetime);
        dropIfInvalid(record, "name", name -> Usage.ofName(name).stream().noneMatch(Usage::isPast));
        if (dropEmotes) {
            record.remove(EMOTES);
        }
        if (!emotes.isEmpty()) {
            putEmotes(record.path(EMOTES) instanceof ObjectNode own ? own : record.putObject(EMOTES), emotes);
        }
        fields(avatar.geometry()).forEach(record::put);
        return record.put("animationSpeed", avatar.speedMs())
                .put("createdAt", record.path("createdAt").asText(TIME.format(now)))
                .put("updatedAt", TIME.format(now));
    }

    /** Writes all seven geometry fields, since some clients need the counts and others the sizes. */
    static Map<String, Integer> fields(Geometry geometry) {
        Map<String, Integer> fields = new LinkedHashMap<>();
        fields.put("width", geometry.width());
        fields.put("height", geometry.height());
        fields.put("columns", geometry.columns());
        fields.put("rows", geometry.rows());
        fields.put("frames", geometry.frames());
        fields.put("frameWidth", geometry.frameWidth());
        fields.put("frameHeight", geometry.frameHeight());
        return fields;
    }

    public static Optional<BlobRef> image(JsonNode record) {
        return BlobRef.parse(record.path(IMAGE));
    }

    public static Optional<BlobRef> emote(JsonNode record, Emote.Face face) {
        return BlobRef.parse(
                record.path(EMOTES).path(Choices.name(face.emote())).path(fieldOf(face)));
    }

    /** The CIDs of all its emotes' sheets, whatever their names. */
    public static Set<String> emoteCids(JsonNode record) {
        return BlobRef.allIn(record.path(EMOTES)).stream().map(BlobRef::cid).collect(Collectors.toSet());
    }

    /** An entry keeps its label. Its other sheet goes, since that would show the old face on every other beat. */
    private static void putEmotes(ObjectNode entries, Map<Emote.Face, Blob> emotes) {
        emotes.keySet().forEach(face -> {
            String name = Choices.name(face.emote());
            (entries.path(name) instanceof ObjectNode entry ? entry : entries.putObject(name))
                    .remove(List.of(EMOTE_SHEET, TALK_SHEET));
        });
        emotes.forEach((face, blob) -> entries.withObjectProperty(Choices.name(face.emote()))
                .set(fieldOf(face), blob.ref().toJson()));
    }

    private static String fieldOf(Emote.Face face) {
        return face.talking() ? TALK_SHEET : EMOTE_SHEET;
    }

    /** A PDS lets any app write anything, and a value that the lexicon forbids is not sent again. The change shows it. */
    private static void dropIfInvalid(ObjectNode record, String field, Predicate<String> valid) {
        if (!record.path(field).isTextual() || !valid.test(record.path(field).asText())) {
            record.remove(field);
        }
    }
}
