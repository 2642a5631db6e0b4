package spritestage.generate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;

/**
 * A project's rules for its art, which are stamped into every request.
 *
 * @param file where they were read, or null for the usual ones
 */
public record ArtRules(String text, @Nullable Path file) {
    public static final String NAME = "art-rules.txt";
    public static final int MAX_CHARACTERS = 4000;

    public static final ArtRules USUAL = new ArtRules("""
            Transparency: Every pixel is solid or empty. There is no soft edge, glow, cast shadow, frame or text.
            Camera: Props, items and characters are seen from the front and a little above, and ground from straight above. There is no perspective, and the light comes from the top left.
            Palette: There are few colours, in clear ramps. Props, items and characters have a dark outline.""", null);

    private static final Pattern PALETTE = Pattern.compile("(?ims)^\\W*palette\\b(.*?)(?=^\\W*\\p{L}[\\p{L} ]*:|\\z)");
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}\\b");

    /** The nearest file in a folder or above it, or else the usual rules. */
    public static ArtRules forFolder(Path folder) {
        return fileFor(folder).map(ArtRules::read).orElse(USUAL);
    }

    public static Optional<Path> fileFor(Path folder) {
        return Stream.iterate(FileNames.target(folder), Objects::nonNull, Path::getParent)
                .map(each -> each.resolve(NAME))
                .filter(Files::exists)
                .findFirst();
    }

    public static ArtRules read(Path file) {
        BoundedFiles.requireWithin(file, 1);
        String text = BoundedFiles.text(file).replaceAll("\\R", "\n").strip();
        if (text.length() > MAX_CHARACTERS) {
            throw UserException.in(
                    file,
                    "has " + Text.count(text.length(), "character") + ", and art rules may have " + MAX_CHARACTERS
                            + ". Shorten them.");
        }
        return new ArtRules(text, file);
    }

    /** The colours that the rule headed Palette lists, which results are then held to. */
    public List<Integer> palette() {
        return PALETTE.matcher(text)
                .results()
                .flatMap(rule -> COLOUR.matcher(rule.group(1)).results())
                .map(hex -> Argb.parse(hex.group()).orElseThrow())
                .distinct()
                .toList();
    }
}
