package spritestage.format.unity;

import java.util.List;
import spritestage.format.packed.Mask;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Region;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** One slice of an image. Unity measures everything from the bottom left, y up. */
record UnitySprite(String name, JsonValue entry) {
    private static final String PHYSICS =
            "The physics shape of %s is not kept. Add boxes here, or keep using it in Unity.";
    private static final String BONES = "The bones of %s are not kept. Each is shown as it is drawn.";

    /** By Unity's {@code SpriteAlignment}, as fractions. The number after these means a custom pivot. */
    private static final List<Point> ALIGNMENTS = List.of(
            new Point(0.5, 0.5),
            new Point(0, 1),
            new Point(0.5, 1),
            new Point(1, 1),
            new Point(0, 0.5),
            new Point(1, 0.5),
            new Point(0, 0),
            new Point(0.5, 0),
            new Point(1, 0));

    static UnitySprite of(JsonValue entry) {
        String name = entry.get("name").text("");
        return new UnitySprite(name, entry.called("sprite " + Text.quote(name)));
    }

    Region region(int imageHeight) {
        JsonValue rect = entry.get("rect");
        Rect upwards = Region.nearestRect(
                rect.get("x").number(),
                rect.get("y").number(),
                rect.get("width").number(),
                rect.get("height").number());
        Rect area = upwards.moved(0, imageHeight - upwards.bottom() - upwards.y());
        // An outline is measured from the slice's centre.
        Point centre = new Point(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
        List<List<Point>> outline = entry.get("outline").items().stream()
                .map(path -> path.items().stream()
                        .map(UnitySprite::point)
                        .map(corner -> new Point(centre.x() + corner.x(), centre.y() - corner.y()))
                        .toList())
                .filter(path -> !path.isEmpty())
                .toList();
        Region plain = Region.plain(name, area);
        return outline.isEmpty()
                ? plain
                : new Region(name, area, plain.turn(), plain.placed(), plain.flip(), Mask.ofOutline(outline));
    }

    /** The stored pivot is stale unless the alignment is custom. */
    Point pivotOn(Region region) {
        int alignment = entry.get("alignment").integer(0);
        if (alignment < 0 || alignment > ALIGNMENTS.size()) {
            throw entry.get("alignment").expected("from 0 to " + ALIGNMENTS.size());
        }
        Point fraction = alignment < ALIGNMENTS.size() ? ALIGNMENTS.get(alignment) : point(entry.get("pivot"));
        return region.pointAt(fraction.x(), 1 - fraction.y());
    }

    void addTo(Omissions omissions) {
        if (entry.get("border").node().valueStream().anyMatch(width -> width.asDouble() != 0)) {
            omissions.add(Omissions.NINE_SLICE, name);
        }
        if (!entry.get("physicsShape").node().isEmpty()) {
            omissions.add(PHYSICS, name);
        }
        if (!entry.get("bones").node().isEmpty()) {
            omissions.add(BONES, name);
        }
    }

    private static Point point(JsonValue point) {
        return new Point(point.get("x").number(), point.get("y").number());
    }
}
