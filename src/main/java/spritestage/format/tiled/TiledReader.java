package spritestage.format.tiled;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.format.limit.Limit;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Page;
import spritestage.format.packed.SidecarReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.xml.XmlElement;
import spritestage.format.xml.XmlTree;
import spritestage.sheet.Point;

/** Reads a Tiled tileset, {@code .tsx}. Each tile is a frame. */
public final class TiledReader implements SidecarReader {
    private static final String PROPERTIES = "Custom properties are not kept: %s. Keep using the tileset for them.";
    private static final String TERRAINS = "Terrain sets are not kept: %s. Keep using the tileset for them.";

    /** Where a tile is held by, as fractions of its size. */
    private static final Map<String, Point> ALIGNMENTS = Map.of(
            "topleft",
            new Point(0, 0),
            "top",
            new Point(0.5, 0),
            "topright",
            new Point(1, 0),
            "left",
            new Point(0, 0.5),
            "center",
            new Point(0.5, 0.5),
            "right",
            new Point(1, 0.5),
            "bottomleft",
            new Point(0, 1),
            "bottom",
            new Point(0.5, 1),
            "bottomright",
            new Point(1, 1));

    @Override
    public String name() {
        return "tiled";
    }

    @Override
    public boolean recognises(Probe file) {
        return XmlTree.hasRoot(file, "tileset");
    }

    @Override
    public List<Page> pages(Probe file, SheetBuilder scratch) {
        return new Tileset(XmlTree.read(file, scratch), scratch).pages();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        XmlElement root = XmlTree.read(file, sheet);
        sheet.tally(Limit.BOXES, "its tiles have").add(root.find("object").size());
        Tileset tileset = new Tileset(root, sheet);
        Page.addAll(tileset.pages(), sheet);
        setPivots(root, sheet);
        Omissions omissions = new Omissions();
        List<XmlElement> tiles = root.children("tile");
        for (XmlElement tile : tiles) {
            tileset.positionOf(tile.integer("id"))
                    .filter(position -> tile.child("objectgroup").isPresent())
                    .ifPresent(
                            position -> sheet.changeFrame(position, frame -> TileShapes.addTo(frame, tile, omissions)));
        }
        new TileAnimations(tileset, sheet, omissions).addAll(tiles);
        TileProperties.unread(root).forEach(property -> omissions.add(PROPERTIES, property.text("name")));
        Stream.of("wangset", "terrain")
                .flatMap(tag -> root.find(tag).stream())
                .forEach(terrain -> omissions.add(TERRAINS, terrain.text("name")));
        omissions.warnOf(sheet);
    }

    /** A tileset that states no alignment and no offset has no pivots. */
    private static void setPivots(XmlElement root, SheetBuilder sheet) {
        Point offset = root.child("tileoffset")
                .map(by -> new Point(by.number("x", 0), by.number("y", 0)))
                .orElse(Point.ZERO);
        Point stated = ALIGNMENTS.get(root.text("objectalignment"));
        if (stated == null && offset.equals(Point.ZERO)) {
            return;
        }
        boolean isometric = root.child("grid")
                .filter(grid -> grid.text("orientation").equals("isometric"))
                .isPresent();
        Point held = stated != null ? stated : new Point(isometric ? 0.5 : 0, 1);
        for (int position = 0; position < sheet.size(); position++) {
            sheet.changeFrame(
                    position,
                    frame -> frame.withPivot(new Point(
                                    held.x() * frame.art().width(),
                                    held.y() * frame.art().height())
                            .minus(offset)));
        }
    }
}
