package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;

/** One of a character's files: its text as it was read, and its tree as it has been edited since. */
final class CharacterFile {
    private final String name;
    private final String written;
    private final boolean stored;
    private final @Nullable JsonNode edited;
    private volatile @Nullable Yaml asWritten;
    private volatile @Nullable Yaml upgraded;
    private volatile @Nullable String text;

    /** {@code name} is for messages, and {@code stored} says whether a file on the disk has this text. */
    CharacterFile(String name, String written, boolean stored) {
        this(name, written, stored, null);
    }

    private CharacterFile(String name, String written, boolean stored, @Nullable JsonNode edited) {
        this.name = name;
        this.written = written;
        this.stored = stored;
        this.edited = edited;
    }

    /** As the newest version has it. */
    Yaml yaml() {
        Yaml known = upgraded;
        if (known == null) {
            known = asWritten().withTree(tree()).upgraded(CharacterFiles.VERSIONS);
            upgraded = known;
        }
        return known;
    }

    /** It is shared, so it must be copied to be changed. */
    JsonNode tree() {
        return edited != null ? edited : asWritten().tree();
    }

    /** Every single value of the tree is text. */
    CharacterFile with(JsonNode tree) {
        CharacterFile changed =
                new CharacterFile(name, written, stored, tree.equals(asWritten().tree()) ? null : tree);
        changed.asWritten = asWritten;
        return changed;
    }

    /** With the comments and the layout that it was written with. */
    String text() {
        String known = text;
        if (known == null) {
            known = edited == null
                    ? written
                    : YamlEditor.change(written, asWritten().tree(), edited);
            text = known;
        }
        return known;
    }

    int length() {
        return written.length();
    }

    boolean isStored() {
        return stored;
    }

    boolean isUnsaved() {
        return !stored || edited != null;
    }

    /** The file as it is on the disk now, with the edits that were made to this. */
    CharacterFile over(CharacterFile newer) {
        return newer.with(merged(asWritten().tree(), tree(), newer.tree()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterFile that
                && written.equals(that.written)
                && stored == that.stored
                && Objects.equals(edited, that.edited);
    }

    @Override
    public int hashCode() {
        return Objects.hash(written, edited);
    }

    /** Where both changed one value, ours stays. */
    private static JsonNode merged(JsonNode base, JsonNode ours, JsonNode theirs) {
        if (ours.equals(base)) {
            return theirs;
        }
        if (!ours.isObject() || !theirs.isObject()) {
            return ours;
        }
        ObjectNode both = Json.object();
        Stream.concat(theirs.propertyStream(), ours.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .forEach(key -> {
                    JsonNode value = merged(base.path(key), ours.path(key), theirs.path(key));
                    if (!value.isMissingNode()) {
                        both.set(key, value);
                    }
                });
        return both;
    }

    private Yaml asWritten() {
        Yaml known = asWritten;
        if (known == null) {
            known = Yaml.read(name, written);
            asWritten = known;
        }
        return known;
    }
}
