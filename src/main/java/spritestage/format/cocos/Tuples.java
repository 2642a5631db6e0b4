package spritestage.format.cocos;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.regex.Pattern;
import spritestage.format.packed.Region;
import spritestage.io.json.JsonValue;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Reads the numbers that Cocos keeps in text, such as <code>{{2,4},{16,16}}</code> and {@code 0 1 2}. */
final class Tuples {
    private static final Pattern WORD = Pattern.compile("[^\\s{},]++");

    private Tuples() {}

    static double[] numbers(JsonValue text) {
        return WORD.matcher(text.text())
                .results()
                .mapToDouble(word -> new JsonValue(TextNode.valueOf(word.group()), text.file(), text.place()).number())
                .toArray();
    }

    static Point pair(JsonValue text) {
        double[] pair = numbers(text, 2, "two numbers, as in {16,24}");
        return new Point(pair[0], pair[1]);
    }

    static Point pair(JsonValue text, Point absent) {
        return text.isPresent() ? pair(text) : absent;
    }

    static Rect rect(JsonValue text) {
        double[] sides = numbers(text, 4, "a rectangle, as in {{0,0},{16,24}}");
        return Region.nearestRect(sides[0], sides[1], sides[2], sides[3]);
    }

    private static double[] numbers(JsonValue text, int count, String kind) {
        double[] numbers = text.isPresent() ? numbers(text) : new double[0];
        if (numbers.length != count) {
            throw text.expected(kind);
        }
        return numbers;
    }
}
