package spritestage.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import spritestage.io.files.Digests;
import spritestage.sheet.UniqueNames;

/** Values and names, as Godot's text files have them. */
final class GodotText {
    private GodotText() {}

    static String decimal(double value) {
        return BigDecimal.valueOf(value).toPlainString();
    }

    /** Godot reads every escape that JSON writes. */
    static String quoted(String text) {
        return TextNode.valueOf(text).toString();
    }

    static String vector(double x, double y) {
        return "Vector2(" + decimal(x) + ", " + decimal(y) + ")";
    }

    static List<String> nodeNames(List<String> wanted) {
        return distinct(wanted, name -> name.isEmpty() ? "_" : name.replaceAll("[.:@/\"%\\p{Cntrl}]", "_"));
    }

    /** An AnimationPlayer keeps RESET for the state in which a scene is saved. */
    static List<String> animationNames(List<String> wanted) {
        return distinct(wanted, name -> name.equals("RESET") ? "RESET_" : name.replaceAll("[/:,\\[\\p{Cntrl}]", "_"));
    }

    /** A name that fits is never the one to give way. */
    private static List<String> distinct(List<String> wanted, UnaryOperator<String> fit) {
        UniqueNames free = new UniqueNames(wanted);
        return wanted.stream()
                .map(name -> fit.apply(name).equals(name) ? name : free.claim(fit.apply(name)))
                .toList();
    }

    /** The id of a resource in a scene. It follows the name, so that adding another changes none. */
    static String id(String type, String name) {
        return type + "_" + Digests.hex(name.getBytes(UTF_8)).substring(0, 12);
    }
}
