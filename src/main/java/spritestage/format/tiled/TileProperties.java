package spritestage.format.tiled;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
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

    /** The properties of a tileset that mean nothing to a sheet. */
    static Stream<XmlElement> unread(XmlElement tileset) {
        Set<XmlElement> read = Collections.newSetFromMap(new IdentityHashMap<>());
        tileset.find("object").stream()
                .filter(object -> object.child("point").isPresent())
                .flatMap(TileProperties::of)
                .filter(TileProperties::isBehind)
                .forEach(read::add);
        return tileset.find("property").stream().filter(property -> !isName(property) && !read.contains(property));
    }
}
