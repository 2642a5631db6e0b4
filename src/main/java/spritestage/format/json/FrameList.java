package spritestage.format.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;

/** The frames of one JSON sheet, or of several that belong together, and the animations that name them. */
public final class FrameList {
    private static final int LONGEST_PLACE = 120;

    private final List<JsonValue> roots;
    private final List<JsonValue> frames = new ArrayList<>();
    private final List<Page> pages = new ArrayList<>();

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
                && (file.json().node().path("frames").isArray()
                        || file.json().node().path("textures").path(0).has("frames"));
    }

    public void addTo(SheetBuilder sheet) {
        Page.addAll(pages, sheet);
        for (int position = 0; position < frames.size(); position++) {
            JsonValue frame = frames.get(position);
            JsonValue pivot = frame.get("anchor").isPresent() ? frame.get("anchor") : frame.get("pivot");
            if (pivot.isPresent()) {
                Art art = sheet.frame(position).art();
                Point point = new Point(toPixels(pivot.get("x"), art.width()), toPixels(pivot.get("y"), art.height()));
                sheet.changeFrame(position, plain -> plain.withPivot(point));
            }
            if (frame.get("duration").isPresent()) {
                sheet.setDuration(position, Math.round(frame.get("duration").number()));
            }
        }
        addAnimations(sheet);
    }

    private void addPage(JsonValue holder, JsonValue meta) {
        List<Region> regions = new ArrayList<>();
        for (JsonValue item : holder.get("frames").items()) {
            String name = item.get("filename").text(item.get("name").text(Integer.toString(frames.size())));
            JsonValue frame = item.called("frame " + Text.quote(name));
            frames.add(frame);
            regions.add(region(name, frame));
        }
        Rect size = meta.get("size")
                .ifPresent(stated -> new Rect(
                        0, 0, stated.get("w").integer(), stated.get("h").integer()));
        pages.add(new Page(holder.file(), meta.get("image").text(""), size, false, regions));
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
        return new Region(name, Region.storedFor(upright, turn), turn, placed);
    }

    /** Packers round the fraction, so a product within a thousandth of a pixel is taken to be exact. */
    private static double toPixels(JsonValue fraction, int size) {
        return Math.round(fraction.number() * size * 1000) / 1000.0;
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
        for (JsonValue root : roots) {
            root.get("animations").fields(FrameList::frameNames).forEach(animations::putIfAbsent);
            PhaserAnimations.addTo(sheet, root, positions);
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
