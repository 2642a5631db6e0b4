package spritestage.avatar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.atproto.BlobRef;
import spritestage.atproto.Syntax;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The limits of {@code actor.rpg.sprite}. A PDS does not check them, so they are checked here. */
public final class Lexicon {
    public static final String COLLECTION = "actor.rpg.sprite";
    public static final String RECORD_KEY = "self";
    public static final String MIME_TYPE = "image/png";
    public static final int MAX_NAME_BYTES = 100;
    public static final int MAX_NAME_GRAPHEMES = 50;
    public static final int MAX_COLUMNS = 16;
    public static final int MAX_ROWS = 16;
    public static final int MAX_FRAMES = 64;
    public static final int MAX_CELL_SIDE = 512;
    public static final int MAX_IMAGE_SIDE = 4096;
    public static final int MAX_IMAGE_BYTES = 10_000_000;
    public static final int MIN_SPEED = 50;
    public static final int MAX_SPEED = 2000;
    public static final int DEFAULT_SPEED = 200;

    /** Unlike Java 17's {@code BreakIterator}, this counts a family emoji as one. */
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private static final Map<String, Integer> GEOMETRY_LIMITS = new TreeMap<>(Map.of(
            "columns", MAX_COLUMNS,
            "rows", MAX_ROWS,
            "frames", MAX_FRAMES,
            "frameWidth", MAX_CELL_SIDE,
            "frameHeight", MAX_CELL_SIDE,
            "width", MAX_IMAGE_SIDE,
            "height", MAX_IMAGE_SIDE));

    private Lexicon() {}

    /** The last check of a whole record before it is sent. Fields that the lexicon does not name may hold anything. */
    public static void check(JsonNode record) {
        BlobRef image = SpriteRecord.image(record).orElseThrow(() -> invalid("spriteSheet", "a blob"));
        if (!image.mimeType().equals(MIME_TYPE)) {
            throw invalid("spriteSheet", "a PNG");
        }
        checkImageBytes(image.size());
        if (!record.has("createdAt")) {
            throw invalid("createdAt", "a date and time");
        }
        Stream.of("createdAt", "updatedAt")
                .forEach(field -> text(record, field)
                        .filter(time -> !Syntax.isDatetime(time))
                        .ifPresent(time -> {
                            throw invalid(field, "a date and time");
                        }));
        text(record, "name").ifPresent(Lexicon::checkName);
        text(record, "source").ifPresent(Lexicon::checkSource);
        GEOMETRY_LIMITS.forEach((field, most) -> checkRange(record, field, 1, most));
        checkRange(record, "animationSpeed", MIN_SPEED, MAX_SPEED);
    }

    public static void checkSource(String uri) {
        if (!Syntax.isAtUri(uri)) {
            throw new UserException("The source " + Text.quote(uri)
                    + " is not an AT-URI. Write it as at://DID/actor.rpg.generator/self, or leave it out.");
        }
    }

    static long graphemes(String text) {
        return GRAPHEME.matcher(text).results().count();
    }

    public static void checkName(String name) {
        int bytes = name.getBytes(UTF_8).length;
        long graphemes = graphemes(name);
        if (bytes > MAX_NAME_BYTES) {
            throw new UserException("The name takes " + bytes + " bytes in UTF-8, and the record allows "
                    + MAX_NAME_BYTES + ". Shorten it; accents and emoji take several bytes each.");
        }
        if (graphemes > MAX_NAME_GRAPHEMES) {
            throw new UserException("The name has " + graphemes + " characters, and the record allows "
                    + MAX_NAME_GRAPHEMES + ". Shorten it.");
        }
    }

    public static void checkSpeed(int ms) {
        if (ms < MIN_SPEED || ms > MAX_SPEED) {
            throw new UserException("The speed is " + ms + " ms a step, and the record allows " + MIN_SPEED + " to "
                    + MAX_SPEED + ". Choose one in that range.");
        }
    }

    public static void checkImageBytes(long bytes) {
        if (bytes > MAX_IMAGE_BYTES) {
            throw new UserException(String.format(
                    Locale.ROOT,
                    "The image is %,d bytes as a PNG, and the record allows %,d. Use the standard layout, or fewer or smaller frames.",
                    bytes,
                    MAX_IMAGE_BYTES));
        }
    }

    /** Names the first limit that is exceeded, and the nearest thing that fits. */
    public static void checkGeometry(Geometry wanted) {
        int width = wanted.frameWidth();
        int height = wanted.frameHeight();
        if (Math.max(width, height) > MAX_CELL_SIDE) {
            double factor = (double) MAX_CELL_SIDE / Math.max(width, height);
            throw overLimit(
                    "cells of " + Text.size(width, height),
                    MAX_CELL_SIDE + " pixels a side",
                    "cells of "
                            + Text.size(
                                    Math.max(1, Math.round(width * factor)), Math.max(1, Math.round(height * factor))));
        }
        int rows = Math.min(wanted.rows(), Math.min(MAX_ROWS, MAX_IMAGE_SIDE / height));
        int columns =
                Math.min(Math.min(wanted.columns(), MAX_FRAMES / rows), Math.min(MAX_COLUMNS, MAX_IMAGE_SIDE / width));
        String nearest = Text.count(columns, "column") + " by " + Text.count(rows, "row");
        if (wanted.columns() > MAX_COLUMNS) {
            throw overLimit(
                    Text.count(wanted.columns(), "column"),
                    MAX_COLUMNS + " columns" + frameLimitClause(wanted),
                    nearest);
        }
        if (wanted.rows() > MAX_ROWS) {
            throw overLimit(Text.count(wanted.rows(), "row"), MAX_ROWS + " rows" + frameLimitClause(wanted), nearest);
        }
        if (wanted.frames() > MAX_FRAMES) {
            throw overLimit(Text.count(wanted.frames(), "frame"), MAX_FRAMES + " frames", nearest);
        }
        if (Math.max(wanted.width(), wanted.height()) > MAX_IMAGE_SIDE) {
            throw overLimit(
                    "an image of " + Text.size(wanted.width(), wanted.height()),
                    MAX_IMAGE_SIDE + " pixels a side",
                    nearest);
        }
    }

    private static Optional<String> text(JsonNode record, String field) {
        if (record.has(field) && !record.path(field).isTextual()) {
            throw invalid(field, "text");
        }
        return Optional.ofNullable(record.path(field).textValue());
    }

    private static void checkRange(JsonNode record, String field, int least, int most) {
        JsonNode value = record.path(field);
        if (!value.isMissingNode() && !(value.isInt() && value.intValue() >= least && value.intValue() <= most)) {
            throw invalid(field, "a whole number from " + least + " to " + most);
        }
    }

    private static UserException invalid(String field, String needed) {
        return new UserException(
                "The record's " + field + " is not " + needed + ", as the lexicon requires, so it was not sent.");
    }

    private static String frameLimitClause(Geometry wanted) {
        return (long) wanted.columns() * wanted.rows() > MAX_FRAMES ? " and " + MAX_FRAMES + " frames" : "";
    }

    private static UserException overLimit(String needed, String limit, String nearest) {
        return new UserException(
                "The native layout needs " + needed + ", and the record allows " + limit + ". The nearest that fits is "
                        + nearest + ". Cut the sheet down to that, or use the standard layout.");
    }
}
