package spritestage.format.xml;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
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

/** Parses XML. It never loads a DTD or an entity. */
public final class XmlTree {
    /** The JDK's parser has only the key of this complaint, followed by the element and the attribute. */
    private static final Pattern REPEATED_ATTRIBUTE = Pattern.compile(".*#Attribute(?:NS)?NotUnique\\?[^&]*&([^&]*).*");

    /** Some packers write a comment before the declaration, which XML forbids. The text is decoded, so it can go. */
    private static final Pattern LATE_DECLARATION =
            Pattern.compile("(?s)\\A((?:\\s++|<!--.*?-->){1,200}+)(<\\?xml\\s[^>]*+>)");

    private static final Pattern ROOT =
            Pattern.compile("(?s)(?:\\s++|<!--.*?-->|<[?!][^>\\[]*+(?:\\[.*?]\\s*+)?>){0,200}+<([\\w.-]++)");

    private final Path file;
    private final String text;

    private final Consumer<String> started;
    private final RepeatedKeys repeated = new RepeatedKeys();

    private XmlTree(Path file, String whole, Consumer<String> started) {
        this.file = file;
        // Only its line breaks are kept, so that a fault's line is still right.
        this.text = LATE_DECLARATION
                .matcher(whole)
                .replaceFirst(found -> "$1" + found.group(2).replaceAll("[^\\r\\n]", ""));
        this.started = started;
    }

    /** Whether the file is XML that has this element near its start. */
    public static boolean startsWith(Probe file, String tag) {
        String head = file.headText();
        return head.stripLeading().startsWith("<") && head.contains("<" + tag);
    }

    /** Whether the file is XML whose outermost element is this one. */
    public static boolean hasRoot(Probe file, String tag) {
        Matcher root = ROOT.matcher(file.headText());
        return root.lookingAt() && root.group(1).equals(tag);
    }

    /** The outermost element. */
    public static XmlElement read(Probe file, SheetBuilder sheet) {
        return read(file.path(), XmlText.of(file), sheet, tag -> {});
    }

    /** {@code started} is told each element's tag as it is met, so that it can refuse a file early. */
    public static XmlElement read(Path file, String text, SheetBuilder sheet, Consumer<String> started) {
        XmlTree tree = new XmlTree(file, text, started);
        XmlElement root = tree.root();
        tree.repeated.warnOf(file, sheet);
        return root;
    }

    private XmlElement root() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            XmlElement root = null;
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    root = element(xml, 1);
                }
            }
            // The parser refuses a document that has no element.
            return requireNonNull(root);
        } catch (XMLStreamException e) {
            throw broken(e);
        } catch (MissingResourceException e) {
            // The JDK's parser lacks the text of some of its own complaints about a DOCTYPE.
            throw new UserException(file + ": the XML's DOCTYPE is broken. Remove it, or export the file again.", e);
        }
    }

    private XmlElement element(XMLStreamReader xml, int depth) throws XMLStreamException {
        if (depth > Json.MAX_DEPTH) {
            throw UserException.in(
                    file, "is nested deeper than the limit of " + Json.MAX_DEPTH + " levels. Export it again.");
        }
        String tag = xml.getLocalName();
        started.accept(tag);
        int line = xml.getLocation().getLineNumber();
        Map<String, String> attributes = attributes(xml, line);
        List<XmlElement> children = new ArrayList<>();
        StringBuilder content = new StringBuilder();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.add(element(xml, depth + 1));
            } else if (event == XMLStreamConstants.CHARACTERS && children.isEmpty()) {
                content.append(xml.getText());
            }
        }
        return new XmlElement(
                tag, attributes, List.copyOf(children), children.isEmpty() ? content.toString() : "", file, line);
    }

    /** The parser refuses a repeated attribute, but two that differ only in their prefix are one to us. */
    private Map<String, String> attributes(XMLStreamReader xml, int line) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i)) != null) {
                repeated.add(xml.getAttributeLocalName(i), line);
            }
        }
        return attributes.isEmpty() ? Map.of() : attributes;
    }

    private UserException broken(XMLStreamException e) {
        String place = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
        String cause = String.valueOf(e.getMessage())
                .replaceFirst("(?s).*Message: ", "")
                .replaceFirst("\\.$", "");
        return new UserException(
                file + ": " + place + "the XML is broken ("
                        + Text.printable(
                                REPEATED_ATTRIBUTE.matcher(cause).replaceFirst("the attribute \"$1\" is given twice"))
                        + "). Mend it there, or export it again.",
                e);
    }
}
