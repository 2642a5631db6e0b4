package spritestage.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.LinkedFiles;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.SheetBuilder;
import spritestage.format.xml.XmlElement;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;

/** Where the tiles of a tileset are: in a grid on one image, or each on an image of its own. */
final class Tileset {
    private final XmlElement root;
    private final SheetBuilder sheet;
    private final LinkedFiles links;
    private final List<Page> pages = new ArrayList<>();
    private final Map<Integer, Integer> positions = new HashMap<>();

    Tileset(XmlElement root, SheetBuilder sheet) {
        this.root = root;
        this.sheet = sheet;
        this.links = new LinkedFiles(sheet);
        root.child("image").ifPresentOrElse(this::addGrid, this::addCollection);
    }

    List<Page> pages() {
        return pages;
    }

    /** The position among the frames of the tile with this id, if there is one. */
    Optional<Integer> positionOf(int id) {
        return Optional.ofNullable(positions.get(id));
    }

    /** Tiled counts the tiles from the image's size, and leaves the margin only at the top and the left. */
    private void addGrid(XmlElement image) {
        int width = atLeast(1, "tilewidth");
        int height = atLeast(1, "tileheight");
        int margin = atLeast(0, "margin");
        int spacing = atLeast(0, "spacing");
        Path file = find(image);
        Rect size = statedSize(image, file);
        int columns = Math.max(0, (size.width() - margin + spacing) / (width + spacing));
        int rows = Math.max(0, (size.height() - margin + spacing) / (height + spacing));
        if (columns == 0 || rows == 0) {
            throw root.fault("has tiles of " + Text.size(width, height) + ", and none fits its image of "
                    + Text.size(size.width(), size.height()));
        }
        sheet.expectFrames((long) columns * rows);
        List<Region> regions = new ArrayList<>();
        for (int id = 0; id < columns * rows; id++) {
            int x = margin + id % columns * (width + spacing);
            int y = margin + id / columns * (height + spacing);
            regions.add(Region.plain("tile " + id, new Rect(x, y, width, height)));
            positions.put(id, id);
        }
        pages.add(Page.of(root.file(), file, size, regions).keyed(key(image)));
    }

    /** A tile may be only a part of its image. */
    private void addCollection() {
        List<XmlElement> tiles = root.children("tile");
        sheet.expectFrames(tiles.size());
        for (XmlElement tile : tiles) {
            tile.child("image").ifPresent(image -> {
                if (positions.putIfAbsent(tile.integer("id"), pages.size()) != null) {
                    throw tile.fault("has the id of an earlier tile");
                }
                Path file = find(image);
                Rect whole = links.boundsOf(file);
                Rect area = new Rect(
                        tile.integer("x", 0),
                        tile.integer("y", 0),
                        tile.integer("width", whole.width()),
                        tile.integer("height", whole.height()));
                String name = area.equals(whole) ? FileNames.name(file) : "tile " + tile.integer("id");
                pages.add(Page.of(root.file(), file, null, List.of(Region.plain(name, area)))
                        .keyed(key(image)));
            });
        }
    }

    private int atLeast(int least, String attribute) {
        int value = least == 0 ? root.integer(attribute, 0) : root.integer(attribute);
        if (value < least) {
            throw root.wrong(attribute, "number of " + least + " or more");
        }
        return value;
    }

    private Path find(XmlElement image) {
        if (!image.has("source")) {
            throw image.fault("names no file as its source");
        }
        return links.find(root.file(), image.text("source"));
    }

    private Rect statedSize(XmlElement image, Path file) {
        Rect stated = new Rect(0, 0, image.integer("width", 0), image.integer("height", 0));
        return stated.isEmpty() ? links.boundsOf(file) : stated;
    }

    private static @Nullable Integer key(XmlElement image) {
        return image.has("trans")
                ? Integer.valueOf(Argb.parse(image.text("trans"))
                        .orElseThrow(() -> image.wrong("trans", "colour such as ff00ff")))
                : null;
    }
}
