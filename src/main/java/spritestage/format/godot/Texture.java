package spritestage.format.godot;

import java.nio.file.Path;
import spritestage.format.packed.Region;
import spritestage.io.files.FileNames;
import spritestage.pixels.Rect;

/**
 * What a Godot texture shows: an area of an image, on a canvas.
 *
 * @param name its own name, or nothing
 * @param placed the area's corner on the canvas, and the canvas's size
 */
record Texture(String name, Path image, Rect area, Rect placed) {

    /** A region's side of 0 means the whole atlas. A margin is the trim's corner, and all that the trim took. */
    Texture part(Section atlasTexture) {
        Rect region = rect(atlasTexture, "region");
        Rect margin = rect(atlasTexture, "margin");
        int width = region.width() == 0 ? placed.width() : region.width();
        int height = region.height() == 0 ? placed.height() : region.height();
        Rect wanted =
                new Rect(region.x(), region.y(), width, height).moved(area.x() - placed.x(), area.y() - placed.y());
        // Only a part of another part is cut down to fit. One that leaves its image is a fault, and is reported later.
        boolean nested = !area.equals(placed) || area.x() != 0 || area.y() != 0;
        Rect shown = nested ? wanted.intersection(area) : wanted;
        Rect corner = shown.isEmpty() ? margin : margin.moved(shown.x() - wanted.x(), shown.y() - wanted.y());
        String ownFile = atlasTexture.tag().equals("resource") ? FileNames.stem(atlasTexture.file()) : "";
        return new Texture(
                atlasTexture.get("resource_name").text(ownFile),
                image,
                shown,
                new Rect(corner.x(), corner.y(), width + margin.width(), height + margin.height()));
    }

    private static Rect rect(Section section, String property) {
        double[] sides = section.numbers(property, "Rect2", 4);
        return Region.nearestRect(sides[0], sides[1], sides[2], sides[3]);
    }

    /** It takes the other name if it has none of its own. */
    Region region(String otherName) {
        return new Region(
                name.isBlank() ? otherName : name,
                area,
                Region.Turn.NONE,
                new Region.Placement(placed.x(), placed.y(), placed.width(), placed.height()));
    }
}
