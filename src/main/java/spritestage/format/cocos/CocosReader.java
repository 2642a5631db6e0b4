package spritestage.format.cocos;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.format.xml.XmlTree;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Reads the {@code .plist} atlas of Cocos2d, in formats 0 to 3. */
public final class CocosReader implements SheetReader {
    /** Cocos's lists of animations have frames too, but in an array. */
    private static final Pattern FRAMES = Pattern.compile("<key>frames</key>\\s*+(?:<!--[^>]*+>\\s*+)?<dict");

    @Override
    public String name() {
        return "cocos";
    }

    @Override
    public boolean recognises(Probe file) {
        return XmlTree.hasRoot(file, "plist") && FRAMES.matcher(file.text()).find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        JsonValue root = PropertyList.read(file, sheet);
        sheet.expectFrames(root.get("frames").node().size());
        Map<String, JsonValue> entries = root.get("frames").fields(entry -> entry);
        Set<String> names = new HashSet<>(entries.keySet());
        List<Region> regions = new ArrayList<>();
        List<@Nullable Point> pivots = new ArrayList<>();

        entries.forEach((name, entry) -> {
            CocosFrame frame = CocosFrame.of(entry.called("frame " + Text.quote(name)));
            Region region = frame.region(name);
            Point pivot = frame.pivotOn(region);
            Stream.concat(Stream.of(name), frame.aliases().stream().filter(names::add))
                    .forEach(each -> {
                        regions.add(region.named(each));
                        pivots.add(pivot);
                    });
            sheet.expectFrames(regions.size());
        });
        JsonValue metadata = root.get("metadata");
        String image = metadata.get("textureFileName")
                .text(metadata.get("realTextureFileName").text(""));
        boolean premultiplied = Stream.of(metadata.get("premultiplyAlpha"), metadata.get("premultipliedAlpha"))
                .anyMatch(flag -> flag.flag(false));
        Page.addAll(List.of(new Page(file.path(), image, statedSize(root), premultiplied, regions)), sheet);
        for (int position = 0; position < pivots.size(); position++) {
            Point pivot = pivots.get(position);
            sheet.changeFrame(position, frame -> frame.withPivot(pivot));
        }
        sheet.groupByName();
    }

    private static Rect statedSize(JsonValue root) {
        JsonValue texture = root.get("texture");
        Point size = Tuples.pair(
                root.get("metadata").get("size"),
                new Point(texture.get("width").number(0), texture.get("height").number(0)));
        return Region.nearestRect(0, 0, size.x(), size.y());
    }
}
