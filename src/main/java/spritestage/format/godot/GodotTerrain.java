package spritestage.format.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.terrain.Material;
import spritestage.terrain.Neighbour;
import spritestage.terrain.SetKind;
import spritestage.terrain.TileSet;

/**
 * Writes a terrain set as a Godot 4 {@code TileSet}, in which the upper terrain is 0 and the lower one is 1. Only the upper
 * has peering bits: given both, Godot picks wrong tiles wherever a map meets empty cells.
 */
public final class GodotTerrain {
    private GodotTerrain() {}

    public static String resource(TileSet set, String imageFile) {
        StringBuilder tiles = new StringBuilder();
        for (int i = 0; i < set.tiles().size(); i++) {
            String key = i % set.columns() + ":" + i / set.columns() + "/0";
            tiles.append(key + " = 0\n");
            properties(set.tiles().get(i)).forEach(property -> tiles.append(key + "/" + property + "\n"));
        }
        if (set.kind() == SetKind.CORNER) {
            // A painted cell with no corner yet looks bare. With no tile of its terrain for that, Godot would erase it.
            tiles.append("0:0/1 = 1\n0:0/1/terrain_set = 0\n0:0/1/terrain = 0\n");
        }
        return """
                [gd_resource type="TileSet" format=3]

                [ext_resource type="Texture2D" path=%1$s id="1"]

                [sub_resource type="TileSetAtlasSource" id="atlas"]
                texture = ExtResource("1")
                texture_region_size = Vector2i(%2$s, %2$s)
                %3$s
                [resource]
                tile_size = Vector2i(%2$s, %2$s)
                terrain_set_0/mode = %4$s
                %5$ssources/0 = SubResource("atlas")
                """.formatted(
                        GodotText.quoted(imageFile),
                        set.cell(),
                        tiles,
                        set.kind() == SetKind.BLOB ? 0 : 1,
                        terrain(0, set.upper()) + terrain(1, set.lower()));
    }

    private static List<String> properties(TileSet.Tile tile) {
        List<String> properties = new ArrayList<>();
        if (tile.weight() != 1) {
            properties.add("probability = " + Text.number(tile.weight()));
        }
        properties.add("terrain_set = 0");
        properties.add("terrain = " + (tile.bare() ? 1 : 0));
        for (Neighbour at : Neighbour.values()) {
            if (at.isIn(tile.mask())) {
                properties.add("terrains_peering_bit/" + at.name().toLowerCase(Locale.ROOT)
                        + (at.isCorner() ? "_corner" : "_side") + " = 0");
            }
        }
        return properties;
    }

    private static String terrain(int number, Material material) {
        int colour = material.colour();
        String key = "terrain_set_0/terrain_" + number;
        return key + "/name = " + GodotText.quoted(material.name()) + "\n" + key + "/color = Color("
                + IntStream.of(Argb.red(colour), Argb.green(colour), Argb.blue(colour))
                        .mapToObj(level -> Text.number(level / 255.0))
                        .collect(Collectors.joining(", "))
                + ", 1)\n";
    }
}
