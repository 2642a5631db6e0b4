package samples;

import java.util.List;
import java.util.Locale;

/** Fills JSON templates. Nothing is escaped, because every string comes from this package. */
final class Json {
    private Json() {}

    /** Fills a template with digits that do not depend on the machine's locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not part of the JDK.
    static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }

    /** Joins the members of an array or object, each starting on its own line. */
    static String members(List<String> members, int indent) {
        return String.join(",\n", members.stream().map(String::strip).toList())
                .indent(indent)
                .stripTrailing();
    }
}
