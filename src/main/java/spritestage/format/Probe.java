package spritestage.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.io.BoundedFiles;
import spritestage.io.Encodings;
import spritestage.io.Json;
import spritestage.io.JsonValue;

/** A file that is being recognised. It is read only as far as a reader asks, and only once. */
public final class Probe {
    private static final int HEAD_LENGTH = 8192;
    private static final Pattern JSON_START = Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/){0,200}+\\{");

    private final Path path;
    private final boolean folder;
    private final byte[] head;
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

    public boolean isJson() {
        return JSON_START.matcher(headText()).lookingAt();
    }

    /** The file as JSON, in which a hash of frames has become a list of frames that each have a {@code filename}. */
    public JsonValue json() {
        if (json == null) {
            json = Json.read(path, text(), Probe::readWithFramesListed);
        }
        return json;
    }

    /** Aseprite repeats keys in some export modes, and a tree would keep only one frame of each. */
    private static JsonNode readWithFramesListed(JsonParser parser) throws IOException {
        ObjectNode root = Json.object();
        parser.nextToken();
        for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.START_OBJECT && field.equals("frames")) {
                ArrayNode frames = root.putArray(field);
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    parser.nextToken();
                    JsonNode frame = parser.readValueAsTree();
                    frames.add(frame instanceof ObjectNode object ? object.put("filename", name) : frame);
                }
            } else {
                root.set(field, parser.<JsonNode>readValueAsTree());
            }
        }
        return root;
    }
}
