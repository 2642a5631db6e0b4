package spritestage.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import spritestage.format.write.ExportJob;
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

    /** JSON is a value to Godot too, but for a whole number past 64 bits, which has to be a float. */
    static String value(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(GodotText::value).collect(Collectors.joining(",", "[", "]"));
        }
        if (node.isObject()) {
            return node.propertyStream()
                    .map(field -> quoted(field.getKey()) + ":" + value(field.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return node.isBigInteger() ? node + ".0" : node.toString();
    }

    /** Adds a file to the export, with a warning if Godot will not read all of its text. */
    static void addFile(ExportJob job, String extension, String text) {
        String name = job.pageName(0, extension);
        if (text.replace("\\\\", "").contains("\\u0000")) {
            job.warn("A name or a value in " + name + " has a NUL character, which Godot replaces. Take it out.");
        }
        job.add(name, text.getBytes(UTF_8));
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
