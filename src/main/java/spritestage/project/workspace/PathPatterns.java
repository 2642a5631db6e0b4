package spritestage.project.workspace;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * Paths from the workspace's folder, with forward slashes. {@code *} and {@code ?} stay within a name, and {@code **} crosses folders. A folder's path
 * stands for all that is in it.
 */
public final class PathPatterns {
    private static final Pattern PART = Pattern.compile("\\*\\*/|\\*\\*|\\*|\\?|[^*?]+");

    public static final PathPatterns NONE = new PathPatterns(List.of());
    public static final PathPatterns ALL = new PathPatterns(List.of("**"));

    private static final int MOST_WILDCARDS = 5;
    private static final int MOST_WITH_WILDCARDS = 256;

    private final List<String> texts;
    private final Set<String> plain = new HashSet<>();
    private final List<Pattern> wild = new ArrayList<>();

    public PathPatterns(List<String> texts) {
        this.texts = List.copyOf(texts);
        for (String text : texts) {
            String pattern = Normalizer.normalize(text, Normalizer.Form.NFC)
                    .replace('\\', '/')
                    .replaceFirst("^\\./", "")
                    .replaceFirst("/$", "");
            long wildcards = PART.matcher(pattern)
                    .results()
                    .filter(part -> part.group().startsWith("*"))
                    .count();
            if (pattern.isEmpty() || pattern.startsWith("/") || ("/" + pattern + "/").contains("/../")) {
                throw new UserException(Text.quote(text) + " is not a path inside the workspace's folder.");
            }
            if (wildcards > MOST_WILDCARDS || wild.size() > MOST_WITH_WILDCARDS) {
                throw new UserException(Text.quote(text)
                        + " is past the limit of 5 stars in a pattern, or of 256 such patterns in a list.");
            }
            plain.add(pattern);
            if (wildcards > 0 || pattern.contains("?")) {
                wild.add(Pattern.compile(
                        PART.matcher(pattern).replaceAll(part -> Matcher.quoteReplacement(regex(part.group()))),
                        Pattern.DOTALL));
            }
        }
    }

    /** From patterns with semicolons between them, as {@link #toString} gives. */
    public static PathPatterns typed(String text) {
        return new PathPatterns(Pattern.compile(";")
                .splitAsStream(text)
                .map(String::strip)
                .filter(one -> !one.isEmpty())
                .toList());
    }

    public List<String> texts() {
        return texts;
    }

    public boolean matches(String path) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            String start = path.substring(0, end);
            if (plain.contains(start)
                    || wild.stream().anyMatch(pattern -> pattern.matcher(start).matches())) {
                return true;
            }
        }
        return false;
    }

    /** Those of the patterns that match none of the paths. */
    public List<String> unmatched(Set<String> paths) {
        return texts.stream()
                .filter(text -> !paths.contains(text) && !new PathPatterns(List.of(text)).matchesAny(paths))
                .toList();
    }

    public boolean matchesAny(Collection<String> paths) {
        return paths.stream().anyMatch(this::matches);
    }

    public PathPatterns with(Collection<String> paths) {
        return new PathPatterns(Stream.concat(texts.stream(), paths.stream().sorted())
                .distinct()
                .toList());
    }

    /** Takes out those that are written out. A pattern may still match them. */
    public PathPatterns without(Collection<String> paths) {
        return new PathPatterns(texts.stream()
                .filter(Predicate.not(Set.copyOf(paths)::contains))
                .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathPatterns that && texts.equals(that.texts);
    }

    @Override
    public int hashCode() {
        return texts.hashCode();
    }

    @Override
    public String toString() {
        return String.join("; ", texts);
    }

    private static String regex(String part) {
        return switch (part) {
            case "**/" -> "(?:.*/)?";
            case "**" -> ".*";
            case "*" -> "[^/]*";
            case "?" -> "[^/]";
            default -> Pattern.quote(part);
        };
    }
}
