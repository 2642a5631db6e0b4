package spritestage.format.godot;

import java.nio.file.Path;
import java.util.Optional;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Region;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;

/**
 * What a Godot texture shows: an area of an image, on a canvas.
 *
 * @param name its own name, or nothing
 * @param placed the area's corner on the canvas, and the canvas's size
 */
record Texture(String name, Path image, Rect area, Rect placed) {
    /** Textures may wrap each other, even in a circle. */
    private static final int MOST_WRAPPED = 8;

    /** Empty for a texture that has no image, which Godot draws as nothing. */
    static Optional<Texture> of(JsonValue reference, ResourceFiles files, Omissions omissions) {
        return of(reference, files, omissions, 0);
    }

    private static Optional<Texture> of(JsonValue reference, ResourceFiles files, Omissions omissions, int depth) {
        if (!reference.isPresent()) {
            return Optional.empty();
        }
        if (depth > MOST_WRAPPED) {
            throw reference.fault("leads through more than the limit of " + MOST_WRAPPED + " textures");
        }
        ResourceFiles.Target target = files.follow(reference);
        if (target instanceof ResourceFiles.Image image) {
            Rect whole = files.boundsOf(image);
            return Optional.of(new Texture(FileNames.name(image.file()), image.file(), whole, whole));
        }
        ResourceFiles.Resource resource = (ResourceFiles.Resource) target;
        Section section = resource.section();
        return switch (resource.type()) {
            case "AtlasTexture" ->
                of(section.get("atlas"), files, omissions, depth + 1).map(atlas -> atlas.part(section));
            case "CanvasTexture" -> {
                Optional<Texture> colours = of(section.get("diffuse_texture"), files, omissions, depth + 1);
                if (section.get("normal_texture").isPresent()) {
                    colours.ifPresent(texture -> omissions.add(Omissions.NORMAL_MAP, FileNames.name(texture.image)));
                }
                yield colours;
            }
            default ->
                throw UserException.in(
                        section.file(),
                        "line " + section.line() + ": a frame's texture is of the type " + Text.quote(resource.type())
                                + ", which has no image file. In Godot, save it as a PNG and use that for the frame.");
        };
    }

    /** A region's side of 0 means the whole atlas. A margin is the trim's corner, and all that the trim took. */
    private Texture part(Section atlasTexture) {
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
