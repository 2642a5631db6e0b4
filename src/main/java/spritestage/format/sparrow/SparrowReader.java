package spritestage.format.sparrow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.pixels.Rect;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Point;

/** Reads the XML atlas of Sparrow and Starling, which Adobe Animate and Kenney's packs write too. */
public final class SparrowReader implements SheetReader {
    @Override
    public String name() {
        return "sparrow";
    }

    @Override
    public boolean recognises(Probe file) {
        String head = file.headText();
        return head.stripLeading().startsWith("<") && head.contains("<TextureAtlas");
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        List<Element> elements = Element.allIn(file, sheet);
        String image = elements.stream()
                .filter(element -> element.tag().equals("TextureAtlas"))
                .map(element -> element.text("imagePath"))
                .findFirst()
                .orElse("");
        List<Element> frames = elements.stream()
                .filter(element -> element.tag().equals("SubTexture"))
                .toList();
        if (frames.isEmpty()) {
            throw sheet.refusal("has no SubTexture elements. Export it again in the Sparrow or Starling format.");
        }
        Page.addAll(
                List.of(new Page(
                        file.path(),
                        image,
                        null,
                        false,
                        frames.stream().map(SparrowReader::region).toList())),
                sheet);
        // Adobe Animate gives only an animation's first frame a pivot, and Starling passes it on to the rest.
        Map<String, Point> pivotsByStem = new HashMap<>();
        for (int position = 0; position < frames.size(); position++) {
            Element frame = frames.get(position);
            String stem = NumberedName.of(frame.text("name")).stem();
            if (frame.has("pivotX") || frame.has("pivotY")) {
                pivotsByStem.put(stem, new Point(frame.number("pivotX", 0), frame.number("pivotY", 0)));
            }
            sheet.changeFrame(position, plain -> plain.withPivot(pivotsByStem.get(stem)));
        }
        sheet.groupByName();
    }

    private static Region region(Element frame) {
        Rect stored = new Rect(
                frame.pixels("x", 0), frame.pixels("y", 0), frame.size("width", "w"), frame.size("height", "h"));
        Region.Turn turn = frame.text("rotated").equalsIgnoreCase("true") ? Region.Turn.CLOCKWISE : Region.Turn.NONE;
        Rect upright = Region.storedFor(stored, turn);
        boolean trimmed = frame.pixels("frameWidth", 0) > 0 && frame.pixels("frameHeight", 0) > 0;
        return new Region(
                frame.text("name"),
                stored,
                turn,
                trimmed
                        ? new Region.Placement(
                                -frame.pixels("frameX", 0),
                                -frame.pixels("frameY", 0),
                                frame.pixels("frameWidth", 0),
                                frame.pixels("frameHeight", 0))
                        : new Region.Placement(0, 0, upright.width(), upright.height()));
    }
}
