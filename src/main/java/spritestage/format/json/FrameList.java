package spritestage.format.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Mask;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.MapNames;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;

/** The frames of one JSON sheet, or of several that belong together, and the animations that name them. */
public final class FrameList {
    private static final int LONGEST_PLACE = 120;
    private static final List<String> PACKERS_KEYS = List.of("spriteSourceSize", "sourceSize", "rotated", "trimmed");

    private final List<JsonValue> roots;
    private final List<JsonValue> frames = new ArrayList<>();
    private final List<Page> pages = new ArrayList<>();
    private final Omissions omissions = new Omissions();

    public FrameList(List<JsonValue> roots) {
        this.roots = roots;
        for (JsonValue root : roots) {
            if (root.get("textures").isPresent()) {
                root.get("textures").items().forEach(texture -> addPage(texture, texture));
            } else {
                addPage(root, root.get("meta"));
            }
        }
    }

    /** Whether the JSON lists frames, at its top or on each of Phaser's textures. */
    public static boolean isIn(Probe file) {
        return file.isJson()
                && (arePacked(file.json().node().path("frames"))
                        || file.json().node().path("textures").path(0).has("frames"));
    }

    /** Games' own files have lists of frames too. */
    private static boolean arePacked(JsonNode frames) {
        return frames.isArray()
                && (frames.isEmpty()
                        || frames.valueStream()
                                .anyMatch(frame -> frame.path("frame").isContainerNode()
                                        || PACKERS_KEYS.stream().anyMatch(frame::has)));
    }

    public void addTo(SheetBuilder sheet) {
        Page.addAll(pages, sheet);
        List<Region> regions =
                pages.stream().flatMap(page -> page.regions().stream()).toList();
        for (int position = 0; position < frames.size(); position++) {
            JsonValue frame = frames.get(position);
            JsonValue pivot = frame.get("anchor").isPresent() ? frame.get("anchor") : frame.get("pivot");
            if (pivot.isPresent()) {
                Point point = regions.get(position)
                        .pointAt(pivot.get("x").number(), pivot.get("y").number());
                sheet.changeFrame(position, plain -> plain.withPivot(point));
            }
            if (frame.get("duration").isPresent()) {
                sheet.setDuration(position, Math.round(frame.get("duration").number()));
            }
        }
        addAnimations(sheet);
        omissions.warnOf(sheet);
    }

    private void addPage(JsonValue holder, JsonValue meta) {
        List<Region> regions = new ArrayList<>();
        for (JsonValue item : holder.get("frames").items()) {
            String name = item.get("filename").text(item.get("name").text(Integer.toString(frames.size())));
            JsonValue frame = item.called("frame " + Text.quote(name));
            frames.add(frame);
            regions.add(region(name, frame));
            if (hasBorders(frame)) {
                omissions.add(Omissions.NINE_SLICE, name);
            }
        }
        Rect size = meta.get("size")
                .ifPresent(stated -> new Rect(
                        0, 0, stated.get("w").integer(), stated.get("h").integer()));
        String image = meta.get("image").text("");
        if (Stream.of("normalMap", "normal_map")
                .map(key -> meta.node().path(key).asText(""))
                .anyMatch(map -> !map.isEmpty() && !MapNames.isNamedAfter(map, image))) {
            omissions.add(Omissions.NORMAL_MAP, image);
        }
        boolean premultiplied = Stream.of("premultipliedAlpha", "premultiplyAlpha", "pma")
                .anyMatch(key -> meta.get(key).flag(false));
        pages.add(new Page(holder.file(), image, size, premultiplied, regions));
    }

    /** Pixi has the borders' widths, and Phaser the rectangle between them. */
    private static boolean hasBorders(JsonValue frame) {
        return frame.node().path("borders").valueStream().anyMatch(width -> width.asDouble() != 0)
                || frame.get("scale9Enabled").flag(frame.get("scale9Borders").isPresent());
    }

    private static @Nullable Mask mask(JsonValue frame) {
        if (frame.get("triangles").items().isEmpty()) {
            return null;
        }
        return Mask.ofTriangles(flattened(frame.get("verticesUV"), 2), flattened(frame.get("triangles"), 3), frame);
    }

    /** A list of lists of this many numbers, or of the numbers themselves. */
    private static double[] flattened(JsonValue list, int each) {
        return list.items().stream()
                .flatMapToDouble(item ->
                        item.node().isArray() ? Arrays.stream(item.numbers(each)) : DoubleStream.of(item.number()))
                .toArray();
    }

    private static Region region(String name, JsonValue frame) {
        JsonValue where = frame.get("frame");
        if (!where.isPresent()) {
            throw where.expected("a rectangle with x, y, w and h");
        }
        Rect upright = new Rect(
                where.get("x").integer(),
                where.get("y").integer(),
                where.get("w").integer(),
                where.get("h").integer());
        JsonValue trim = frame.get("spriteSourceSize");
        // Aseprite's inner padding shows only as an even surplus, the same on both axes.
        int surplus = upright.width() - trim.get("w").integer(upright.width());
        if (surplus > 0
                && surplus % 2 == 0
                && surplus == upright.height() - trim.get("h").integer(upright.height())) {
            upright = new Rect(
                    upright.x() + surplus / 2,
                    upright.y() + surplus / 2,
                    upright.width() - surplus,
                    upright.height() - surplus);
        }
        Region.Placement placed = new Region.Placement(0, 0, upright.width(), upright.height());
        if (frame.get("trimmed").flag(trim.isPresent())) {
            int x = (int) Math.round(trim.get("x").number(0));
            int y = (int) Math.round(trim.get("y").number(0));
            JsonValue canvas = frame.get("sourceSize");
            placed = new Region.Placement(
                    x,
                    y,
                    canvas.get("w").integer(x + upright.width()),
                    canvas.get("h").integer(y + upright.height()));
        }
        Region.Turn turn = frame.get("rotated").flag(false) ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
        return new Region(name, Region.storedFor(upright, turn), turn, placed, Region.Flip.NONE, mask(frame));
    }

    /** Each item's place repeats the list's, which has the animation's name in it. */
    private static List<String> frameNames(JsonValue list) {
        JsonValue named = list.place().length() > LONGEST_PLACE ? list.called(Text.quote(list.place())) : list;
        return named.items().stream().map(JsonValue::text).toList();
    }

    private void addAnimations(SheetBuilder sheet) {
        Map<String, Integer> positions = new HashMap<>();

        for (int i = sheet.size() - 1; i >= 0; i--) {
            positions.put(sheet.frame(i).name(), i);
        }
        Map<String, List<String>> animations = new LinkedHashMap<>();
        PhaserAnimations phaser = new PhaserAnimations(sheet, positions, omissions);
        for (JsonValue root : roots) {
            root.get("animations").fields(FrameList::frameNames).forEach(animations::putIfAbsent);
            phaser.addFrom(root);
        }
        animations.forEach((name, frameNames) -> {
            List<Integer> found = frameNames.stream()
                    .filter(positions::containsKey)
                    .map(positions::get)
                    .toList();
            List<String> unknown = frameNames.stream()
                    .filter(frame -> !positions.containsKey(frame))
                    .toList();
            if (found.isEmpty() || !unknown.isEmpty()) {
                String cause = unknown.isEmpty()
                        ? " has no frames."
                        : " names " + Text.quoteAll(unknown) + ", which the sheet does not have.";
                sheet.fault(
                        "Animation " + Text.quote(name) + cause,
                        "Pack the sheet again",
                        found.isEmpty() ? "It was left out." : "It plays the frames that exist.",
                        new Problem.Everywhere());
            }
            if (!found.isEmpty()) {
                sheet.addLoop(name, found);
            }
        });
    }
}
