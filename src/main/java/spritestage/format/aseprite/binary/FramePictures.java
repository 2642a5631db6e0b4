package spritestage.format.aseprite.binary;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.format.limit.Limit;
import spritestage.format.read.MapFiles;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.sheet.Art;

/** Draws a sprite's frames with their maps, and adds them to the sheet. Frames that are made of the same linked cels share their pixels. */
final class FramePictures {
    private final Compositor compositor;
    private final LayerVisibility visibility;
    private final SheetBuilder sheet;
    private boolean glowsOutside;

    private record Planes(Compositor.Picture colour, Compositor.Picture normal, Compositor.Picture emissive) {}

    FramePictures(Compositor compositor, LayerVisibility visibility, SheetBuilder sheet) {
        this.compositor = compositor;
        this.visibility = visibility;
        this.sheet = sheet;
    }

    void addAll(Sprite sprite, String stem, Limit.Tally drawnPixels) throws IOException {
        List<Planes> frames = sprite.frames().stream()
                .map(frame -> new Planes(
                        picture(frame, Plane.COLOUR), picture(frame, Plane.NORMAL), picture(frame, Plane.EMISSIVE)))
                .toList();
        for (Planes planes : new HashSet<>(frames)) {
            for (Compositor.Picture picture : List.of(planes.colour, planes.normal, planes.emissive)) {
                sheet.expectPixels(compositor.bounds(picture).area());
                drawnPixels.add(compositor.pixelsToDraw(picture));
            }
        }
        Map<Planes, Art> drawn = new HashMap<>();
        for (int i = 0; i < frames.size(); i++) {
            sheet.progress().report("Drawing frames", i, frames.size());
            Planes planes = frames.get(i);
            Art art = drawn.get(planes);
            if (art == null) {
                art = draw(planes);
                drawn.put(planes, art);
            }
            sheet.addFrame(stem + " " + i, art);
            if (sprite.frames().get(i).ms() > 0) {
                sheet.setDuration(i, sprite.frames().get(i).ms());
            }
            for (Sprite.Cel cel : planes.colour.cels()) {
                sheet.addMarks(i, cel.userData());
            }
        }
        if (glowsOutside) {
            sheet.warn(new Message(
                    "Its emissive layer is read as a map, and its pixels outside the art are left out. Copy them to another layer, or switch the maps off.",
                    Remedy.SET_MAP_USE));
        }
    }

    private Compositor.Picture picture(Sprite.Moment frame, Plane plane) {
        return new Compositor.Picture(
                frame.cels().stream()
                        .filter(cel -> visibility.isDrawn(cel.layer(), plane))
                        .toList(),
                frame.palette());
    }

    private Art draw(Planes planes) throws IOException {
        Art art = compositor.draw(planes.colour);
        if (planes.normal.cels().isEmpty() && planes.emissive.cels().isEmpty()) {
            return art;
        }
        Art glow = compositor.draw(planes.emissive);
        Pixels under = trimmedAs(glow, art);
        glowsOutside |= IntStream.range(0, under.height())
                .anyMatch(y -> IntStream.range(0, under.width())
                        .anyMatch(x -> under.at(x, y) == 0 && (glow.pixels().at(x, y) & 0xffffff) != 0));
        return art.withMaps(MapFiles.asAsked(
                new Maps(trimmedAs(art, compositor.draw(planes.normal)), trimmedAs(art, glow)), sheet));
    }

    /** The part of the second picture's canvas where the first has its pixels. */
    private static Pixels trimmedAs(Art model, Art other) {
        return other.pixels()
                .crop(model.visible()
                        .moved(-other.visible().x(), -other.visible().y()));
    }
}
