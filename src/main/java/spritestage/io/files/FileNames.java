package spritestage.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import spritestage.message.Text;

/** Takes file names apart, and makes safe ones from text. */
public final class FileNames {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}\\p{Cs}/\\\\:*?\"<>|]|^\\.+|[. ]+$");

    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    /** Leaves room for a suffix within the 255 bytes that most disks allow. */
    private static final int LONGEST_BYTES = 200;

    private static final int MOST_LINKS = 8;
    private static final List<String> DOUBLE_EXTENSIONS = List.of(".skin.yaml", ".px.js", ".px.ts", ".command.json");

    private FileNames() {}

    public static String name(Path file) {
        Path name = file.toAbsolutePath().normalize().getFileName();
        return name == null ? "sheet" : name.toString();
    }

    /** The files' names, for a message. */
    public static String quoteAll(Collection<Path> files) {
        return Text.quoteAll(files.stream().map(FileNames::name).toList());
    }

    /** The name less its last extension, or less the double one of a skin or a program. */
    public static String stem(Path file) {
        String name = name(file);
        int dot = DOUBLE_EXTENSIONS.stream()
                .filter(ending -> name.length() > ending.length()
                        && name.toLowerCase(Locale.ROOT).endsWith(ending))
                .mapToInt(ending -> name.length() - ending.length())
                .findFirst()
                .orElse(name.lastIndexOf('.'));
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** The last extension in lower case, or nothing. */
    public static String extension(Path file) {
        String rest = name(file).substring(stem(file).length());
        return rest.substring(rest.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** The folder as the path itself spells it, which is empty for a bare name. */
    public static Path parent(Path file) {
        return requireNonNullElse(file.getParent(), Path.of(""));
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
        return name.toString().matches("\\.\\.?")
                ? target(whole)
                : target(parent).resolve(name);
    }

    /** The file that a write to this path would reach: every link is followed, though parts of it are yet to be made. */
    public static Path target(Path file) {
        return target(file.toAbsolutePath(), MOST_LINKS);
    }

    private static Path target(Path whole, int linksLeft) {
        Path parent = whole.getParent();
        Path name = whole.getFileName();
        if (parent == null || name == null) {
            return whole;
        }
        try {
            return whole.toRealPath();
        } catch (IOException notThere) {
            Path path = target(parent, linksLeft).resolve(name).normalize();
            try {
                return linksLeft > 0 && Files.isSymbolicLink(path)
                        ? target(path.resolveSibling(Files.readSymbolicLink(path)), linksLeft - 1)
                        : path.toRealPath();
            } catch (IOException stillNotThere) {
                return path;
            }
        }
    }

    /** The text as one file name that chooses no folder on any system. */
    public static String safe(String text) {
        CharBuffer rest = CharBuffer.wrap(text);
        UTF_8.newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(rest, ByteBuffer.allocate(LONGEST_BYTES), true);
        String name = UNSAFE.matcher(text.substring(0, rest.position())).replaceAll("_");
        return name.isEmpty() || DEVICE.matcher(name).matches() ? "_" + name : name;
    }
}
