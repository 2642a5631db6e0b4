package spritestage.format.godot;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Omissions;
import spritestage.format.read.Probe;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/**
 * A {@code SpriteFrames} resource, and how the node that shows it does so.
 *
 * @param name the node's name, or failing that the resource's id
 * @param node the first node that shows it. A resource on its own has none
 */
record AnimatedSprite(
        String name, Section spriteFrames, @Nullable Section node) {
    static final String TYPE = "SpriteFrames";

    private static final String LOOKS =
            "The flip, scale, tint or material of the node %s is not applied. Its frames are as they were drawn.";

    /** Each {@code SpriteFrames} that a file is, holds or links to. */
    static List<AnimatedSprite> allIn(Probe file, ResourceFiles files) {
        List<Section> sections = files.sectionsOf(file);
        IdentityHashMap<Section, Section> nodes = new IdentityHashMap<>();
        for (Section node : sections) {
            if (node.tag().equals("node")) {
                // The second is Godot 3's name for the property.
                files.named(node.get("sprite_frames"))
                        .or(() -> files.named(node.get("frames")))
                        .ifPresent(shown -> nodes.putIfAbsent(shown, node));
            }
        }
        List<AnimatedSprite> sprites = new ArrayList<>();
        files.mainResourceOf(file)
                .filter(main -> main.type().equals(TYPE))
                .ifPresent(main -> sprites.add(new AnimatedSprite(FileNames.stem(file.path()), main.section(), null)));
        for (Section section : sections) {
            if (!section.tag().equals("gd_resource")
                    && section.attribute("type").equals(TYPE)) {
                Section node = nodes.get(section);
                sprites.add(new AnimatedSprite(
                        node == null ? section.attribute("id") : node.attribute("name"), load(section, files), node));
            }
        }
        return sprites;
    }

    private static Section load(Section section, ResourceFiles files) {
        if (files.load(section) instanceof ResourceFiles.Resource resource) {
            return resource.section();
        }
        throw UserException.in(
                section.file(),
                "line " + section.line() + ": its SpriteFrames are in " + Text.quote(section.attribute("path"))
                        + ", which is not in Godot's text format. In Godot, save them as .tres, and open that.");
    }

    /** Below 0, it plays backwards. */
    double speedScale() {
        return node == null ? 1 : node.get("speed_scale").number(1);
    }

    /**
     * The node's origin, if the node sets that. Otherwise Godot lines frames up by their centres, so a frame that is not
     * as tall as the first takes the first one's feet for its pivot.
     */
    @Nullable
    Point pivotOn(Rect canvas, Rect firstCanvas) {
        Point centre = new Point(canvas.width() / 2.0, canvas.height() / 2.0);
        if (node != null
                && (node.get("offset").isPresent() || !node.get("centered").flag(true))) {
            double[] offset = node.numbers("offset", "Vector2", 2);
            return (node.get("centered").flag(true) ? centre : Point.ZERO).minus(new Point(offset[0], offset[1]));
        }
        return canvas.height() == firstCanvas.height() ? null : centre.plus(new Point(0, firstCanvas.height() / 2.0));
    }

    void addTo(Omissions omissions) {
        if (node != null
                && Stream.of("flip_h", "flip_v", "scale", "modulate", "self_modulate", "material")
                        .anyMatch(node.properties()::has)) {
            omissions.add(LOOKS, name);
        }
    }
}
