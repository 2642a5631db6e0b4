package spritestage.format.packed;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Text;
import spritestage.sheet.Step;

/** What a data file holds that the sheet cannot. Each kind gives one warning, however many frames or clips have it. */
public final class Omissions {
    public static final String NINE_SLICE = "The nine-slice borders of %s are not kept. Set them again in your engine.";
    public static final String NORMAL_MAP =
            "The normal map of %s is not read. To have it read, name it as the image is, with _n before .png.";

    private static final String TIMES = "Times in %s were brought within the limits of 1 ms and an hour.";

    private final Map<String, Set<String>> namesByKind = new LinkedHashMap<>();

    /** The kind is the text of its warning, in which {@code %s} stands for the names. */
    public void add(String kind, String name) {
        namesByKind.computeIfAbsent(kind, unused -> new LinkedHashSet<>()).add(name);
    }

    /** The nearest time that a step of this clip can have. */
    public int stepMs(double ms, String clip) {
        long rounded = Math.round(ms);
        if (rounded < 1 || rounded > Step.MAX_MS) {
            add(TIMES, clip);
        }
        return (int) Math.max(1, Math.min(Step.MAX_MS, rounded));
    }

    public void warnOf(SheetBuilder sheet) {
        namesByKind.forEach((kind, names) -> sheet.warn(kind.replace("%s", Text.quoteAll(names))));
    }
}
