package spritestage.format.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.terrain.Material;
import spritestage.terrain.Neighbour;
import spritestage.terrain.SetKind;
import spritestage.terrain.TileSet;

/** Writes a terrain set as a Tiled tileset, with a Wang set for the terrain brush. */
public final class TiledTerrain {
    private TiledTerrain() {}

    public static String tileset(TileSet set, String name, String imageFile) {
        List<TileSet.Tile> tiles = set.tiles();
        int rows = (tiles.size() + set.columns() - 1) / set.columns();
        boolean blob = set.kind() == SetKind.BLOB;
        StringBuilder weights = new StringBuilder();
        StringBuilder wangTiles = new StringBuilder();
        for (int id = 0; id < tiles.size(); id++) {
            TileSet.Tile tile = tiles.get(id);
            if (tile.weight() != 1) {
                weights.append(" <tile id=\"" + id + "\" probability=\"" + Text.number(tile.weight()) + "\"/>\n");
            }
            // Tiled knows a tile only by its border, so it would take a lone island for bare ground.
            if (tile.bare() || tile.mask() != 0) {
                String colours = Arrays.stream(Neighbour.values())
                        .map(at -> !blob && !at.isCorner() ? "0" : at.isIn(tile.mask()) ? "1" : "2")
                        .collect(Collectors.joining(","));
                wangTiles.append("   <wangtile tileid=\"" + id + "\" wangid=\"" + colours + "\"/>\n");
            }
        }
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.8" name="%1$s" tilewidth="%2$s" tileheight="%2$s" tilecount="%3$s" columns="%4$s">
                 <image source="%5$s" width="%6$s" height="%7$s"/>
                %8$s <wangsets>
                  <wangset name="%1$s" type="%9$s" tile="-1">
                %10$s  </wangset>
                 </wangsets>
                </tileset>
                """.formatted(
                        XmlNames.escape(name),
                        set.cell(),
                        rows * set.columns(),
                        set.columns(),
                        XmlNames.escape(imageFile),
                        set.columns() * set.cell(),
                        rows * set.cell(),
                        weights,
                        blob ? "mixed" : "corner",
                        colour(set.upper(), set.kind().masks().size() - 1)
                                + colour(set.lower(), blob ? set.kind().masks().size() : 0)
                                + wangTiles);
    }

    private static String colour(Material material, int tile) {
        return "   <wangcolor name=\"" + XmlNames.escape(material.name()) + "\" color=\"" + Argb.hex(material.colour())
                + "\" tile=\"" + tile + "\" probability=\"1\"/>\n";
    }
}
