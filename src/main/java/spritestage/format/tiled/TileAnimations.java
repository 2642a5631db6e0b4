package spritestage.format.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.format.limit.Limit;
import spritestage.format.packed.Omissions;
import spritestage.format.read.SheetBuilder;
import spritestage.format.xml.XmlElement;
import spritestage.message.Text;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Problem;

/** Makes a clip of each tile that has an animation. */
final class TileAnimations {
    private static final String MEND = "Correct the animation in Tiled";

    private final Tileset tileset;
    private final SheetBuilder sheet;
    private final Omissions omissions;
    private final Limit.Tally markCount;

    TileAnimations(Tileset tileset, SheetBuilder sheet, Omissions omissions) {
        this.tileset = tileset;
        this.sheet = sheet;
        this.omissions = omissions;
        this.markCount = sheet.tally(Limit.MARKS, "its animations have");
    }

    /** Many tiles may be of one type, so a name that is shared gets the tile's id. */
    void addAll(List<XmlElement> tiles) {
        List<XmlElement> animated =
                tiles.stream().filter(tile -> !tile.find("frame").isEmpty()).toList();
        Map<String, Long> uses =
                animated.stream().collect(Collectors.groupingBy(TileAnimations::nameOf, Collectors.counting()));
        for (XmlElement tile : animated) {
            String name = nameOf(tile);
            add(uses.getOrDefault(name, 0L) == 1 ? name : name + "-" + tile.integer("id"), tile);
        }
    }

    private static String nameOf(XmlElement tile) {
        return TileProperties.of(tile)
                .filter(TileProperties::isName)
                .map(TileProperties::valueOf)
                .findFirst()
                .orElseGet(() -> TileShapes.nameOf(tile, "tile-" + tile.integer("id")));
    }

    private void add(String name, XmlElement tile) {
        List<XmlElement> steps = tile.find("frame");
        Map<Integer, XmlElement> marked = TileProperties.marksOf(tile);
        Map<Integer, List<String>> marks = new HashMap<>();
        // Tiled stays on a step that has no duration, which is how an animation is made to play once.
        boolean once = steps.get(steps.size() - 1).integer("duration") == 0;
        List<Integer> positions = new ArrayList<>();
        List<Integer> times = new ArrayList<>();
        Set<String> unknown = new LinkedHashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            XmlElement step = steps.get(i);
            XmlElement ownMarks = marked.get(i);
            int ms = step.integer("duration");
            tileset.positionOf(step.integer("tileid"))
                    .ifPresentOrElse(
                            position -> {
                                if (ownMarks != null) {
                                    marks.put(positions.size(), marksIn(ownMarks));
                                }
                                positions.add(position);
                                times.add(
                                        ms > 0
                                                ? omissions.stepMs(ms, name)
                                                : sheet.options().durationMs());
                            },
                            () -> unknown.add(step.text("tileid")));
        }
        String subject =
                "Animation " + Text.quote(name) + " (line " + steps.get(0).line() + ")";
        if (steps.subList(0, steps.size() - (once ? 1 : 0)).stream().anyMatch(step -> step.integer("duration") <= 0)) {
            sheet.fault(
                    subject + " has a step that lasts no time.",
                    MEND,
                    "It now lasts " + sheet.options().durationMs() + " ms.",
                    new Problem.Everywhere());
        }
        if (!unknown.isEmpty()) {
            sheet.fault(
                    subject + " shows tile " + Text.quoteAll(unknown) + ", which the tileset does not have.",
                    MEND,
                    positions.isEmpty() ? "It was left out." : "It plays the tiles that exist.",
                    new Problem.Everywhere());
        }
        if (!positions.isEmpty()) {
            sheet.addMarkedClip(name, positions, times, once ? LoopMode.ONCE : LoopMode.LOOP, marks);
        }
    }

    private List<String> marksIn(XmlElement property) {
        String value = TileProperties.valueOf(property);
        markCount.add(value.lines().count());
        return value.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    }
}
