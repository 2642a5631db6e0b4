package spritestage.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import spritestage.io.files.BoundedFiles;
import spritestage.testing.Invocation;

/** Runs the export command that a page of the manual shows. */
final class ManualExport {
    private ManualExport() {}

    /** Returns the command's output folder, which is put under the given one. */
    static Path run(String page, Path under) {
        List<String> words = new ArrayList<>(BoundedFiles.text(Path.of("docs", page))
                .lines()
                .filter(line -> line.startsWith("spritestage export "))
                .flatMap(line -> Pattern.compile(" ").splitAsStream(line).skip(1))
                .toList());
        int folder = words.indexOf("--out") + 1;
        Path out = under.resolve(words.get(folder));
        words.set(folder, out.toString());
        Invocation.of(words.toArray()).succeeded();
        return out;
    }
}
