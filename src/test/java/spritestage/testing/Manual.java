package spritestage.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import spritestage.io.files.BoundedFiles;

/** The code that the manual gives people to copy. */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");

    private Manual() {}

    /** The blocks of one language on a page of {@code docs}, in order. */
    public static List<String> code(String page, String language) {
        return BLOCK.matcher(BoundedFiles.text(Path.of("docs", page)))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }
}
