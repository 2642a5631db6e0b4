package spritestage.character;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.io.json.Json;

/** A skeleton file with the {@code .parts.yaml} files that it includes. An entry of its own replaces theirs, and {@code none} takes it away. */
final class SkeletonSections {
    static final String INCLUDE = "include";
    private static final List<String> SECTIONS = List.of("palette", "inks", "shape", "categories", "outfits", "parts");
    private static final String NONE = "none";
    private static final int MOST_INCLUDED = 16;

    private final Yaml own;
    private final List<Yaml> included;

    SkeletonSections(CharacterFiles files, String file) {
        own = files.parse(file).allowing(keys(INCLUDE));
        included = own.get(INCLUDE).items(MOST_INCLUDED).stream()
                .map(name -> files.parse(
                                name.among(files.stems(CharacterFiles.PARTS), "file of parts") + CharacterFiles.PARTS)
                        .allowing(keys()))
                .toList();
    }

    Yaml own() {
        return own;
    }

    /** Whether both were read from the very same trees. */
    boolean isSameAs(SkeletonSections other) {
        return own.equals(other.own) && included.equals(other.included);
    }

    /** By their names, the included ones first. */
    Map<String, Yaml> entries(String section, int most) {
        Map<String, Yaml> entries = shared(section, most);
        for (Yaml entry : own.get(section).entries(most)) {
            if (entry.tree().asText().equals(NONE) && entries.containsKey(entry.key())) {
                entries.remove(entry.key());
            } else {
                entries.put(entry.plainKey(), entry);
            }
        }
        if (entries.size() > most) {
            throw own.get(section)
                    .fault(section + " has " + entries.size() + " items with those that are included, and the limit is "
                            + most + ". Remove some.");
        }
        return entries;
    }

    /** Every section as one tree, which may be changed. */
    ObjectNode whole() {
        ObjectNode whole = Json.object();
        for (String section : SECTIONS) {
            ObjectNode entries = whole.putObject(section);
            entries(section, Integer.MAX_VALUE)
                    .forEach((name, entry) -> entries.set(name, entry.tree().deepCopy()));
        }
        return whole;
    }

    /** The file's own tree for a changed whole: only what differs from the included files. */
    ObjectNode ownTreeFor(ObjectNode whole) {
        ObjectNode tree = own.tree().deepCopy();
        for (String section : SECTIONS) {
            Map<String, Yaml> shared = shared(section, Integer.MAX_VALUE);
            ObjectNode entries = Json.object();
            whole.path(section).properties().forEach(entry -> {
                Yaml theirs = shared.remove(entry.getKey());
                if (theirs == null || !theirs.tree().equals(entry.getValue())) {
                    entries.set(entry.getKey(), entry.getValue());
                }
            });
            shared.keySet().forEach(gone -> entries.put(gone, NONE));
            if (entries.isEmpty()) {
                tree.remove(section);
            } else {
                tree.set(section, entries);
            }
        }
        return tree;
    }

    private Map<String, Yaml> shared(String section, int most) {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        included.forEach(
                file -> file.get(section).entries(most).forEach(entry -> entries.put(entry.plainKey(), entry)));
        return entries;
    }

    private static String[] keys(String... more) {
        return Stream.of(List.of("version"), List.of(more), SECTIONS)
                .flatMap(List::stream)
                .toArray(String[]::new);
    }
}
