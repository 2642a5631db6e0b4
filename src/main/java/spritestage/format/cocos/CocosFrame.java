package spritestage.format.cocos;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Mask;
import spritestage.format.packed.Region;
import spritestage.io.json.JsonValue;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/**
 * One entry of a property list's frames. Formats 0 to 3 have different keys for the same things.
 *
 * @param upright the corner in the image, and the size before any turn
 * @param offset from the canvas's centre to the centre of the pixels, y up
 * @param canvas the untrimmed width and height
 */
record CocosFrame(JsonValue entry, Rect upright, boolean rotated, Point offset, Point canvas) {
    /** The keys tell the format, since some packers state the wrong one, or none. */
    static CocosFrame of(JsonValue entry) {
        if (entry.get("textureRect").isPresent()) {
            Rect area = Tuples.rect(entry.get("textureRect"));
            Point size = Tuples.pair(entry.get("spriteSize"), sizeOf(area));
            return new CocosFrame(
                    entry,
                    Region.nearestRect(area.x(), area.y(), size.x(), size.y()),
                    entry.get("textureRotated").flag(false),
                    Tuples.pair(entry.get("spriteOffset"), Point.ZERO),
                    Tuples.pair(entry.get("spriteSourceSize"), size));
        }
        if (entry.get("width").isPresent()) {
            Rect area = Region.nearestRect(
                    entry.get("x").number(),
                    entry.get("y").number(),
                    entry.get("width").number(),
                    entry.get("height").number());
            return new CocosFrame(
                    entry,
                    area,
                    false,
                    new Point(
                            entry.get("offsetX").number(0), entry.get("offsetY").number(0)),
                    // Cocos ignores the sign, which old packers got wrong.
                    new Point(
                            Math.abs(entry.get("originalWidth").number(0)),
                            Math.abs(entry.get("originalHeight").number(0))));
        }
        Rect area = Tuples.rect(entry.get("frame"));
        return new CocosFrame(
                entry,
                area,
                entry.get("rotated").flag(false),
                Tuples.pair(entry.get("offset"), Point.ZERO),
                Tuples.pair(entry.get("sourceSize"), sizeOf(area)));
    }

    private static Point sizeOf(Rect area) {
        return new Point(area.width(), area.height());
    }

    Region region(String name) {
        Region.Turn turn = rotated ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
        Mask mask = entry.get("triangles").text("").isBlank()
                ? null
                : Mask.ofTriangles(
                        Tuples.numbers(entry.get("verticesUV")), Tuples.numbers(entry.get("triangles")), entry);
        return new Region(name, Region.storedFor(upright, turn), turn, placement(), Region.Flip.NONE, mask);
    }

    private Region.Placement placement() {
        Point size = canvas.x() == 0 || canvas.y() == 0 ? sizeOf(upright) : canvas;
        double x = (size.x() - upright.width()) / 2 + offset.x();
        double y = (size.y() - upright.height()) / 2 - offset.y();
        // Older packers round the offset to whole pixels, and have the exact corner in a key that Cocos does not read.
        Rect trim = entry.get("sourceColorRect").ifPresent(Tuples::rect);
        Rect placed = trim != null && Math.abs(trim.x() - x) < 1 && Math.abs(trim.y() - y) < 1
                ? Region.nearestRect(trim.x(), trim.y(), size.x(), size.y())
                : Region.nearestRect(Math.floor(x), Math.floor(y), size.x(), size.y());
        return new Region.Placement(placed.x(), placed.y(), placed.width(), placed.height());
    }

    /** The names of the frames that the packer merged into this one. */
    List<String> aliases() {
        return entry.get("aliases").items().stream().map(JsonValue::text).toList();
    }

    /** An anchor is a fraction of the canvas, y up. */
    @Nullable
    Point pivotOn(Region region) {
        Point anchor = entry.get("anchor").ifPresent(Tuples::pair);
        return anchor == null ? null : region.pointAt(anchor.x(), 1 - anchor.y());
    }
}
