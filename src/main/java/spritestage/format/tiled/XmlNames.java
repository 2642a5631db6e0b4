package spritestage.format.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.format.write.Renames;
import spritestage.sheet.UniqueNames;

/** A person's names, as an XML attribute can hold them. */
final class XmlNames {
    /** XML 1.0 has no way to write these, even as references. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\uFFFE\\uFFFF]");

    private final Map<String, String> changed = new HashMap<>();

    /** The kind is a noun, such as "clip", which also stands in for a blank name. A changed name is reported, and stays apart from the others. */
    XmlNames(String kind, Stream<String> names, Renames renames) {
        List<String> all = names.distinct().toList();
        UniqueNames free = new UniqueNames(all);
        for (String name : all) {
            String allowed = name.isBlank() ? kind : FORBIDDEN.matcher(name).replaceAll("_");
            if (!allowed.equals(name)) {
                changed.put(name, free.claim(allowed));
                renames.note(kind, name, written(name));
            }
        }
    }

    String written(String name) {
        return changed.getOrDefault(name, name);
    }

    String escaped(String name) {
        return escape(written(name));
    }

    /** Text as it stands between an attribute's quotes, with an underscore for whatever XML cannot hold. A parser would turn a plain tab or line break into a space. */
    static String escape(String text) {
        return FORBIDDEN
                .matcher(text)
                .replaceAll("_")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\t", "&#9;")
                .replace("\n", "&#10;")
                .replace("\r", "&#13;");
    }
}
