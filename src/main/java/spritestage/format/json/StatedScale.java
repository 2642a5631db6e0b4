package spritestage.format.json;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;

/** Reads the scale of an atlas, which Pixi takes as its resolution. It is text in some files and a number in others. */
public final class StatedScale {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,4}(\\.\\d{0,20})?|\\.\\d{1,20}");

    private StatedScale() {}

    public static void read(JsonValue root, SheetBuilder sheet) {
        List<String> stated = Stream.concat(Stream.of(root.get("meta")), root.get("textures").items().stream())
                .map(page -> page.get("scale"))
                .filter(JsonValue::isPresent)
                .map(scale -> scale.node().asText().strip())
                .distinct()
                .toList();
        Set<Double> scales = stated.stream()
                .map(text -> DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : 0)
                .collect(Collectors.toSet());
        if (scales.size() > 1 || scales.contains(0.0)) {
            sheet.warn("Its scale, " + Text.quoteAll(stated)
                    + ", is not one number above 0, so it is taken as 1. Correct it there.");
        } else {
            scales.forEach(scale -> sheet.changeEngineData(data -> data.withScale(scale)));
        }
    }
}
