package spritestage.document;

import java.util.HashMap;
import java.util.Map;
import spritestage.format.Exporter;
import spritestage.message.Choices;

/**
 * Where a document was last exported, as its export settings hold it.
 *
 * @param folder empty until one has been chosen
 * @param stem empty to name the files after the document
 */
public record ExportTarget(String format, String folder, String stem, Repeat repeat) {
    public static final String FORMAT = "format";
    public static final String FOLDER = "folder";
    public static final String STEM = "stem";
    public static final String REPEAT = "repeat";

    /** When the editor exports again by itself. */
    public enum Repeat {
        NEVER,
        ON_SAVE,
        /** On a save too. */
        ON_ART_CHANGE
    }

    public static ExportTarget of(Document document) {
        Map<String, String> stored = document.export();
        return new ExportTarget(
                stored.getOrDefault(FORMAT, Exporter.WRITERS.get(0).name()),
                stored.getOrDefault(FOLDER, ""),
                stored.getOrDefault(STEM, ""),
                Choices.find(Repeat.class, stored.getOrDefault(REPEAT, "")).orElse(Repeat.NEVER));
    }

    /** Blank text takes the setting away. */
    public static Edit set(String key, String text) {
        return new Edit("Change Export Settings", document -> {
            Map<String, String> stored = new HashMap<>(document.export());
            stored.compute(key, (unused, was) -> text.isBlank() ? null : text);
            return document.withExport(stored);
        });
    }
}
