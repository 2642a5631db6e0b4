package spritestage.format.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.Trait;
import spritestage.io.json.Json;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Names;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Writes frames as Aseprite, TexturePacker, Pixi and Phaser all have them. */
public final class FrameEntries {
    /** Names that the engines' own JavaScript objects trip over. */
    private static final Set<String> RESERVED = Set.of("", "__proto__", "__BASE", "hasOwnProperty", "constructor");

    private FrameEntries() {}

    public static ObjectNode of(Frame frame, Atlas.Entry entry) {
        Art art = frame.art();
        ObjectNode json = Json.object();
        json.set("frame", rectangle(entry.area()));
        json.put("rotated", entry.rotated()).put("trimmed", !entry.trim().equals(art.bounds()));
        json.set("spriteSourceSize", rectangle(entry.trim()));
        json.set("sourceSize", size(art.width(), art.height()));
        return json;
    }

    /** As fractions of the untrimmed canvas. */
    public static ObjectNode pivot(Sheet sheet, Frame frame) {
        Point pivot = sheet.pivotOf(frame);
        return point(new Point(
                pivot.x() / frame.art().width(), pivot.y() / frame.art().height()));
    }

    public static ObjectNode point(Point point) {
        return Json.object().<ObjectNode>set("x", Json.number(point.x())).set("y", Json.number(point.y()));
    }

    public static ObjectNode meta(ExportJob job, Atlas atlas, int page) {
        Pixels image = atlas.pages().get(page);
        return Json.object()
                .put("app", "SpriteStage")
                .put("image", job.pageName(page, ".png"))
                .put("format", "RGBA8888")
                .<ObjectNode>set("size", size(image.width(), image.height()))
                .put(
                        "scale",
                        BigDecimal.valueOf(
                                        job.has(Trait.SCALE) ? job.engineData().scale() : 1)
                                .stripTrailingZeros()
                                .toPlainString());
    }

    /** The names, made unique and fit to be keys in JavaScript.  */
    public static List<String> keys(Stream<String> names) {
        return Names.distinct(
                names.map(name -> RESERVED.contains(name) ? name + "_" : name).toList(), UnaryOperator.identity());
    }

    private static ObjectNode rectangle(Rect area) {
        return Json.object().put("x", area.x()).put("y", area.y()).setAll(size(area.width(), area.height()));
    }

    private static ObjectNode size(int width, int height) {
        return Json.object().put("w", width).put("h", height);
    }
}
