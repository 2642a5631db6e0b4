package spritestage.format.sparrow;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import spritestage.format.Page;
import spritestage.format.Probe;
import spritestage.format.Region;
import spritestage.format.SheetBuilder;
import spritestage.format.SheetReader;
import spritestage.io.Json;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.pixels.Rect;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Point;

/** Reads the XML atlas of Sparrow and Starling, which Adobe Animate and Kenney's packs write too. */
public final class SparrowReader implements SheetReader {
    @Override
    public String name() {
        return "sparrow";
    }

    @Override
    public boolean recognises(Probe file) {
        String head = file.headText();
        return head.stripLeading().startsWith("<") && head.contains("<TextureAtlas");
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        List<Tagged> elements = parse(file, sheet);
        String image = elements.stream()
                .filter(element -> element.tag.equals("TextureAtlas"))
                .map(element -> element.text("imagePath"))
                .findFirst()
                .orElse("");
        List<Tagged> frames = elements.stream()
                .filter(element -> element.tag.equals("SubTexture"))
                .toList();
        if (frames.isEmpty()) {
            throw sheet.refusal("has no SubTexture elements. Export it again in the Sparrow or Starling format.");
        }
        Page.addAll(
                List.of(new Page(
                        file.path(),
                        image,
                        null,
                        false,
                        frames.stream().map(SparrowReader::region).toList())),
                sheet);
        // Adobe Animate gives only an animation's first frame a pivot, and Starling passes it on to the rest.
        Map<String, Point> pivotsByStem = new HashMap<>();
        for (int position = 0; position < frames.size(); position++) {
            Tagged frame = frames.get(position);
            String stem = NumberedName.of(frame.text("name")).stem();
            if (frame.has("pivotX") || frame.has("pivotY")) {
                pivotsByStem.put(stem, new Point(frame.number("pivotX", 0), frame.number("pivotY", 0)));
            }
            sheet.changeFrame(position, plain -> plain.withPivot(pivotsByStem.get(stem)));
        }
        sheet.groupByName();
    }

    private static Region region(Tagged frame) {
        Rect stored = new Rect(
                frame.pixels("x", 0), frame.pixels("y", 0), frame.size("width", "w"), frame.size("height", "h"));
        Region.Turn turn = frame.text("rotated").equalsIgnoreCase("true") ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
        Rect upright = Region.storedFor(stored, turn);
        boolean trimmed = frame.pixels("frameWidth", 0) > 0 && frame.pixels("frameHeight", 0) > 0;
        return new Region(
                frame.text("name"),
                stored,
                turn,
                trimmed
                        ? new Region.Placement(
                                -frame.pixels("frameX", 0),
                                -frame.pixels("frameY", 0),
                                frame.pixels("frameWidth", 0),
                                frame.pixels("frameHeight", 0))
                        : new Region.Placement(0, 0, upright.width(), upright.height()));
    }

    private static List<Tagged> parse(Probe file, SheetBuilder sheet) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<Tagged> elements = new ArrayList<>();
        try {
            XMLStreamReader xml =
                    factory.createXMLStreamReader(new StringReader(file.text().stripLeading()));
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
                        elements.add(Tagged.of(xml, file.path()));
                    } else if (elements.isEmpty() && xml.getLocalName().equals("TextureAtlas")) {
                        elements.add(Tagged.of(xml, file.path()));
                    }
                }
            }
        } catch (XMLStreamException e) {
            String place =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
            String cause = String.valueOf(e.getMessage())
                    .replaceFirst("(?s).*Message: ", "")
                    .replaceFirst("\\.$", "");
            throw new UserException(
                    file.path() + ": " + place + "the XML is broken (" + Text.printable(cause)
                            + "). Mend it there, or export it again.",
                    e);
        } catch (MissingResourceException e) {
            // The JDK's parser lacks the text of some of its own complaints about a DOCTYPE.
            throw new UserException(
                    file.path() + ": the XML's DOCTYPE is broken. Remove it, or export the atlas again.", e);
        }
        return elements;
    }

    /** An element's attributes, and where it is. */
    private record Tagged(String tag, Map<String, String> attributes, Path file, int line) {
        private static final double LARGEST_NUMBER = 1 << 29;

        static Tagged of(XMLStreamReader xml, Path file) {
            Map<String, String> attributes = new HashMap<>();
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
            }
            return new Tagged(
                    xml.getLocalName(), attributes, file, xml.getLocation().getLineNumber());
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
    }
}
