package spritestage.format.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;

/** A file that is being recognised. It is read only as far as a reader asks, and only once. */
public final class Probe {
    /** A regular expression for the extension, without its dot, of any picture that a data file may name. */
    public static final String PICTURE_EXTENSION = "(?i:a?png|jpe?g|webp|bmp|tga|psd|gif)";

    private static final int HEAD_LENGTH = 8192;
    private static final Pattern JSON_START = Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/){0,200}+\\{");

    private static final Pattern IMAGE_LINE =
            Pattern.compile("(?!\\s*//)[^\":\\p{Cntrl}]+\\." + PICTURE_EXTENSION + "\\r?\\n");

    private final Path path;
    private final boolean folder;
    private final byte[] head;
    private final RepeatedKeys repeatedKeys = new RepeatedKeys();
    private @Nullable String text;
    private @Nullable JsonValue json;

    public Probe(Path path) {
        this.path = path;
        this.folder = Files.isDirectory(path);
        this.head = folder ? new byte[0] : BoundedFiles.head(path, HEAD_LENGTH);
    }

    public Path path() {
        return path;
    }

    public boolean isFolder() {
        return folder;
    }

    /** The first few kilobytes. */
    public byte[] head() {
        return head.clone();
    }

    public String headText() {
        return Encodings.decode(head);
    }

    public String text() {
        if (text == null) {
            text = BoundedFiles.text(path);
        }
        return text;
    }

    /** Whether its first line is an image's name, as an atlas's is. That name may start as another format does. */
    public boolean startsWithImageName() {
        return IMAGE_LINE.matcher(headText()).lookingAt();
    }

    public boolean isJson() {
        return JSON_START.matcher(headText()).lookingAt() && !startsWithImageName();
    }

    /** The file as JSON, in which a hash of frames has become a list of frames that each have a {@code filename}. */
    public JsonValue json() {
        if (json == null) {
            json = Json.read(path, text(), parser -> SheetJson.read(parser, repeatedKeys));
        }
        return json;
    }

    /** Warns of the keys that {@link #json} found repeated. */
    public void warnOfRepeatedKeys(SheetBuilder sheet) {
        repeatedKeys.warnOf(path, sheet);
    }
}
