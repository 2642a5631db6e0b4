package spritestage.format.sparrow;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import spritestage.format.read.Probe;
import spritestage.format.read.RepeatedKeys;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/** An element of an atlas's XML: its attributes, and the line that a wrong one is reported by. */
record Element(String tag, Map<String, String> attributes, Path file, int line) {
    private static final double LARGEST_NUMBER = 1 << 29;

    /** The JDK's parser has only the key of this complaint, followed by the element and the attribute. */
    private static final Pattern REPEATED_ATTRIBUTE = Pattern.compile(".*#Attribute(?:NS)?NotUnique\\?[^&]*&([^&]*).*");

    /** The parser refuses a repeated attribute, but two that differ only in their prefix are one to us. */
    private static Element of(XMLStreamReader xml, Path file, int linesSkipped, RepeatedKeys repeated) {
        int line = linesSkipped + xml.getLocation().getLineNumber();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i)) != null) {
                repeated.add(xml.getAttributeLocalName(i), line);
            }
        }
        return new Element(xml.getLocalName(), attributes, file, line);
    }

    String text(String name) {
        return attributes.getOrDefault(name, "");
    }

    boolean has(String name) {
        return !text(name).isBlank();
    }

    int size(String name, String shortName) {
        if (!has(name) && !has(shortName)) {
            throw fault("has no " + name);
        }
        return pixels(has(name) ? name : shortName, 0);
    }

    int pixels(String name, int absent) {
        return (int) Math.round(number(name, absent));
    }

    double number(String name, double absent) {
        double value;
        try {
            value = has(name) ? Double.parseDouble(text(name)) : absent;
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (Double.isNaN(value) || Math.abs(value) > LARGEST_NUMBER) {
            throw fault("has " + name + "=" + Text.quote(text(name)) + ", which is no usable number");
        }
        return value;
    }

    private UserException fault(String what) {
        return UserException.in(
                file,
                "line " + line + ": frame " + Text.quote(text("name")) + " " + what
                        + ". Correct it there, or export the atlas again.");
    }

    /** The atlas's own element, and each frame's. */
    static List<Element> allIn(Probe file, SheetBuilder sheet) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<Element> elements = new ArrayList<>();
        RepeatedKeys repeated = new RepeatedKeys();
        String whole = XmlText.of(file);
        String text = whole.stripLeading();
        int linesSkipped = (int) (whole.substring(0, whole.length() - text.length()) + "<")
                        .lines()
                        .count()
                - 1;
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            int depth = 0;
            int frames = 0;
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.END_ELEMENT) {
                    depth--;
                } else if (event == XMLStreamConstants.START_ELEMENT) {
                    if (++depth > Json.MAX_DEPTH) {
                        throw sheet.refusal(
                                "is nested deeper than the limit of " + Json.MAX_DEPTH + " levels. Export it again.");
                    }
                    if (xml.getLocalName().equals("SubTexture")) {
                        sheet.expectFrames(++frames);
                        elements.add(Element.of(xml, file.path(), linesSkipped, repeated));
                    } else if (elements.isEmpty() && xml.getLocalName().equals("TextureAtlas")) {
                        elements.add(Element.of(xml, file.path(), linesSkipped, repeated));
                    }
                }
            }
        } catch (XMLStreamException e) {
            String place = e.getLocation() == null
                    ? ""
                    : "line " + (linesSkipped + e.getLocation().getLineNumber()) + ": ";
            String cause = String.valueOf(e.getMessage())
                    .replaceFirst("(?s).*Message: ", "")
                    .replaceFirst("\\.$", "");
            throw new UserException(
                    file.path() + ": " + place + "the XML is broken ("
                            + Text.printable(REPEATED_ATTRIBUTE
                                    .matcher(cause)
                                    .replaceFirst("the attribute \"$1\" is given twice"))
                            + "). Mend it there, or export it again.",
                    e);
        } catch (MissingResourceException e) {
            // The JDK's parser lacks the text of some of its own complaints about a DOCTYPE.
            throw new UserException(
                    file.path() + ": the XML's DOCTYPE is broken. Remove it, or export the atlas again.", e);
        }
        repeated.warnOf(file.path(), sheet);
        return elements;
    }
}
