package spritestage.format.tiled;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.format.xml.XmlElement;

/** The custom properties that hold what a tileset has no other place for. */
final class TileProperties {
    /** Tiled has no names for animations, so people give a tile this property. */
    static final String NAME = "name";

    /** With a step's position after it, this lists that step's marks, one on each line. */
    static final String MARKS = "marks.";

    /** On a point, whether what is attached there is drawn behind the sprite. */
    static final String BEHIND = "behind";

    private static final Pattern MARKS_OF_STEP = Pattern.compile(Pattern.quote(MARKS) + "(\\d{1,9})");

    private TileProperties() {}

    static Stream<XmlElement> of(XmlElement owner) {
        return owner.children("properties").stream().flatMap(properties -> properties.children().stream());
    }

    /** Tiled saves a value of several lines as the element's text. */
    static String valueOf(XmlElement property) {
        return property.has("value") ? property.text("value") : property.content();
    }

    static boolean isName(XmlElement property) {
        return property.text("name").equalsIgnoreCase(NAME)
                && !valueOf(property).isBlank();
    }

    static boolean isBehind(XmlElement property) {
        return property.text("name").equals(BEHIND) && property.text("type").equals("bool");
    }

    /** The properties that list marks, by the position of a step that the tile's animation has. */
    static Map<Integer, XmlElement> marksOf(XmlElement tile) {
        int steps = tile.find("frame").size();
        Map<Integer, XmlElement> marks = new HashMap<>();
        of(tile).forEach(property -> {
            Matcher name = MARKS_OF_STEP.matcher(property.text("name"));
            if (name.matches() && Integer.parseInt(name.group(1)) < steps) {
                marks.putIfAbsent(Integer.valueOf(name.group(1)), property);
            }
        });
        return marks;
    }

    /** The properties of a tileset that mean nothing to a sheet. */
    static Stream<XmlElement> unread(XmlElement tileset) {
        Set<XmlElement> read = Collections.newSetFromMap(new IdentityHashMap<>());
        tileset.find("object").stream()
                .filter(object -> object.child("point").isPresent())
                .flatMap(TileProperties::of)
                .filter(TileProperties::isBehind)
                .forEach(read::add);
        tileset.children("tile").forEach(tile -> read.addAll(marksOf(tile).values()));
        return tileset.find("property").stream().filter(property -> !isName(property) && !read.contains(property));
    }
}
