package spritestage.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Takes file names apart, and makes safe ones from text. */
public final class FileNames {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}/\\\\:*?\"<>|]|^\\.+|[. ]+$");

    private FileNames() {}

    public static String name(Path file) {
        Path name = file.toAbsolutePath().normalize().getFileName();
        return name == null ? "sheet" : name.toString();
    }

    /** The name less its last extension. */
    public static String stem(Path file) {
        String name = name(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** The last extension in lower case, or nothing. */
    public static String extension(Path file) {
        String rest = name(file).substring(stem(file).length());
        return rest.isEmpty() ? "" : rest.substring(1).toLowerCase(Locale.ROOT);
    }

    public static Path folder(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return requireNonNullElse(whole.getParent(), whole);
    }

    /** The whole path, with links among its folders followed, so that {@code ..} from it means what it says. */
    public static Path real(Path file) {
        Path whole = file.toAbsolutePath();
        Path parent = whole.getParent();
        Path name = whole.getFileName();
        if (parent == null || name == null) {
            return whole;
        }
        try {
            return parent.toRealPath().resolve(name).normalize();
        } catch (IOException e) {
            return real(parent).resolve(name).normalize(); // A folder that is yet to be made.
        }
    }

    /** The text as one file name that chooses no folder on any system. */
    public static String safe(String text) {
        return text.isEmpty() ? "_" : UNSAFE.matcher(text).replaceAll("_");
    }
}
