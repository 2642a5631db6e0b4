package spritestage.format.sparrow;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.format.xml.XmlElement;
import spritestage.format.xml.XmlText;
import spritestage.format.xml.XmlTree;
import spritestage.pixels.Rect;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Point;

/** Reads the XML atlas of Sparrow and Starling, which Adobe Animate and Kenney's packs write too. */
public final class SparrowReader implements SheetReader {
    private static final String FRAME = "SubTexture";
    private static final Pattern NAME =
            Pattern.compile("\\b(?:name|imagePath)\\s*+=\\s*+(?:\"[^\"\\r\\n]*+\"|'[^'\\r\\n]*+')");
    private static final Pattern RAW_AMPERSAND =
            Pattern.compile("&(?!(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x\\p{XDigit}{1,6});)");

    @Override
    public String name() {
        return "sparrow";
    }

    @Override
    public boolean recognises(Probe file) {
        return XmlTree.startsWith(file, "TextureAtlas");
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        AtomicInteger count = new AtomicInteger();
        XmlElement root = XmlTree.read(file.path(), withNamesEscaped(XmlText.of(file)), sheet, tag -> {
            if (tag.equals(FRAME)) {
                sheet.expectFrames(count.incrementAndGet());
            }
        });
        String image = root.find("TextureAtlas").stream()
                .map(atlas -> atlas.text("imagePath"))
                .findFirst()
                .orElse("");
        List<XmlElement> frames = root.find(FRAME);
        if (frames.isEmpty()) {
            throw sheet.refusal("has no SubTexture elements. Export it again in the Sparrow or Starling format.");
        }
        List<Region> regions = frames.stream().map(SparrowReader::region).toList();
        Page.addAll(
                List.of(new Page(
                        file.path(),
                        image,
                        null,
                        false,
                        regions.stream().map(Region::unclipped).toList())),
                sheet);

        List<NumberedName> names =
                FrameNames.split(regions.stream().map(Region::name).toList());
        NumberedName.group(names).values().forEach(clip -> setPivots(clip, frames, regions, sheet));
        sheet.groupByName(names);
    }

    /** Animate writes names as they are, and Haxe's parser accepts that. */
    private static String withNamesEscaped(String xml) {
        return NAME.matcher(xml)
                .replaceAll(name -> Matcher.quoteReplacement(
                        RAW_AMPERSAND.matcher(name.group()).replaceAll("&amp;").replace("<", "&lt;")));
    }

    /** Adobe Animate gives only an animation's first frame a pivot, and Starling passes it on to the rest. */
    private static void setPivots(
            List<Integer> clip, List<XmlElement> frames, List<Region> regions, SheetBuilder sheet) {
        Point pivot = sharedPivot(
                clip.stream().map(frames::get).toList(),
                clip.stream().map(regions::get).toList());
        for (int position : clip.stream().sorted().toList()) {
            XmlElement frame = frames.get(position);
            if (frame.has("pivotX") || frame.has("pivotY")) {
                pivot = new Point(frame.number("pivotX", 0), frame.number("pivotY", 0));
            }
            if (pivot != null) {
                Point placed = regions.get(position).onUnclipped(pivot);
                sheet.changeFrame(position, plain -> plain.withPivot(placed));
            }
        }
    }

    /**
     * Engines line a clip's canvases up by their top left corners, so uneven ones need one pivot between them. Sprites
     * with no trim at all are only pictures of different sizes, and each stands on its own feet.
     */
    private static @Nullable Point sharedPivot(List<XmlElement> frames, List<Region> regions) {
        List<Point> feet = regions.stream()
                .filter(region -> !region.stored().isEmpty())
                .map(Region::foot)
                .distinct()
                .toList();
        boolean uneven = feet.size() > 1 || regions.stream().anyMatch(Region::overhangs);
        return uneven && frames.stream().anyMatch(SparrowReader::isTrimmed) ? feet.get(0) : null;
    }

    private static boolean isTrimmed(XmlElement frame) {
        return frame.integer("frameWidth", 0) > 0 && frame.integer("frameHeight", 0) > 0;
    }

    private static Region region(XmlElement frame) {
        Rect stored = new Rect(
                frame.integer("x", 0), frame.integer("y", 0), size(frame, "width", "w"), size(frame, "height", "h"));
        Region.Turn turn = frame.flag("rotated") ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
        Region.Flip flip = new Region.Flip(frame.flag("flipX"), frame.flag("flipY"));
        Rect upright = Region.storedFor(stored, turn);
        Region.Placement placed = new Region.Placement(0, 0, upright.width(), upright.height());
        if (isTrimmed(frame)) {
            int x = -frame.integer("frameX", 0);
            int y = -frame.integer("frameY", 0);
            int width = frame.integer("frameWidth");
            int height = frame.integer("frameHeight");
            // Flixel flips the whole canvas.
            placed = new Region.Placement(
                    flip.x() ? width - upright.width() - x : x,
                    flip.y() ? height - upright.height() - y : y,
                    width,
                    height);
        }
        return new Region(frame.text("name"), stored, turn, placed, flip, null);
    }

    private static int size(XmlElement frame, String name, String oldName) {
        return frame.integer(frame.has(oldName) && !frame.has(name) ? oldName : name);
    }
}
