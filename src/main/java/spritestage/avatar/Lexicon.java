package spritestage.avatar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.regex.Pattern;
import spritestage.io.Text;
import spritestage.io.UserException;

/** The limits of {@code actor.rpg.sprite}. A PDS does not check them, so nothing else will. */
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

    private Lexicon() {}

    public static void checkName(String name) {
        int bytes = name.getBytes(UTF_8).length;
        long graphemes = GRAPHEME.matcher(name).results().count();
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

    public static void checkImageBytes(int bytes) {
        if (bytes > MAX_IMAGE_BYTES) {
            throw new UserException(String.format(
                    Locale.ROOT,
                    "The image is %,d bytes as a PNG, and the record allows %,d. Use the standard layout, or fewer or smaller frames.",
                    bytes,
                    MAX_IMAGE_BYTES));
        }
    }

    /** Names the first limit that is passed, and the nearest thing that fits. */
    public static void checkGeometry(Geometry wanted) {
        int width = wanted.frameWidth();
        int height = wanted.frameHeight();
        if (Math.max(width, height) > MAX_CELL_SIDE) {
            double factor = (double) MAX_CELL_SIDE / Math.max(width, height);
            throw unfit(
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
            throw unfit(Text.count(wanted.columns(), "column"), MAX_COLUMNS + " columns" + alsoFrames(wanted), nearest);
        }
        if (wanted.rows() > MAX_ROWS) {
            throw unfit(Text.count(wanted.rows(), "row"), MAX_ROWS + " rows" + alsoFrames(wanted), nearest);
        }
        if (wanted.frames() > MAX_FRAMES) {
            throw unfit(Text.count(wanted.frames(), "frame"), MAX_FRAMES + " frames", nearest);
        }
        if (Math.max(wanted.width(), wanted.height()) > MAX_IMAGE_SIDE) {
            throw unfit(
                    "an image of " + Text.size(wanted.width(), wanted.height()),
                    MAX_IMAGE_SIDE + " pixels a side",
                    nearest);
        }
    }

    private static String alsoFrames(Geometry wanted) {
        return (long) wanted.columns() * wanted.rows() > MAX_FRAMES ? " and " + MAX_FRAMES + " frames" : "";
    }

    private static UserException unfit(String needed, String limit, String nearest) {
        return new UserException(
                "The native layout needs " + needed + ", and the record allows " + limit + ". The nearest that fits is "
                        + nearest + ". Cut the sheet down to that, or use the standard layout.");
    }
}
