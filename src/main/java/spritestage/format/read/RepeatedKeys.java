package spritestage.format.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spritestage.message.Text;

/** The keys that a data file gives more than once in one place. The last value is used, as the engines use it. */
public final class RepeatedKeys {
    private static final int MOST_LISTED = 10;

    private final List<String> listed = new ArrayList<>();
    private int count;

    /** The line is that of the later value. */
    public void add(String key, int line) {
        if (++count <= MOST_LISTED) {
            listed.add("line " + line + ": " + Text.quote(key)
                    + " is given again, so this value replaced the earlier one. Remove or rename one of them.");
        }
    }

    /** The file is the one that has the keys, which may be a pack that the sheet links to. */
    public void warnOf(Path file, SheetBuilder sheet) {
        listed.forEach(message -> sheet.warnAbout(file, message));
        if (count > MOST_LISTED) {
            sheet.warnAbout(
                    file,
                    "It repeats " + Text.count(count - MOST_LISTED, "more key") + ". The last value of each was used.");
        }
    }
}
