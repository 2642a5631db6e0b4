package spritestage.format.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * An element that knows where it is, so that a wrong attribute is reported with its file and line.
 *
 * @param content the text inside an element that has no children
 */
public record XmlElement(
        String tag, Map<String, String> attributes, List<XmlElement> children, String content, Path file, int line) {
    private static final double LARGEST_NUMBER = 1 << 29;

    public List<XmlElement> children(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    public Optional<XmlElement> child(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).findFirst();
    }

    /** The elements with this tag at any depth, this one included, in the order of the text. */
    public List<XmlElement> find(String wanted) {
        List<XmlElement> found = new ArrayList<>();
        collect(wanted, found);
        return found;
    }

    private void collect(String wanted, List<XmlElement> found) {
        if (tag.equals(wanted)) {
            found.add(this);
        }
        children.forEach(child -> child.collect(wanted, found));
    }

    /** An attribute, which is empty when it is absent. */
    public String text(String name) {
        return attributes.getOrDefault(name, "");
    }

    public boolean has(String name) {
        return !text(name).isBlank();
    }

    public boolean flag(String name) {
        return text(name).strip().equalsIgnoreCase("true");
    }

    public int integer(String name) {
        if (!has(name)) {
            throw fault("has no " + name);
        }
        return integer(name, 0);
    }

    /** Rounded, since some exporters write fractions of a pixel. */
    public int integer(String name, int absent) {
        return (int) Math.round(number(name, absent));
    }

    public double number(String name, double absent) {
        double value;
        try {
            value = has(name) ? Double.parseDouble(text(name)) : absent;
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (Double.isNaN(value) || Math.abs(value) > LARGEST_NUMBER) {
            throw wrong(name, "usable number");
        }
        return value;
    }

    /** For an attribute that is not of the kind that it should be. */
    public UserException wrong(String name, String kind) {
        return fault("has " + name + "=" + Text.quote(text(name)) + ", which is no " + kind);
    }

    public UserException fault(String what) {
        String subject = Text.printable(tag) + (has("name") ? " " + Text.quote(text("name")) : "");
        return UserException.in(
                file, "line " + line + ": " + subject + " " + what + ". Correct it there, or export it again.");
    }
}
