package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.app.terrain.TerrainFormat;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.terrain.Edge;
import spritestage.terrain.Neighbour;
import spritestage.terrain.SetKind;
import spritestage.terrain.TestMap;
import spritestage.terrain.TileSet;
import spritestage.testing.Engines;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;

/** Terrain sets in Tiled and Godot themselves. */
class TerrainOutside {
    private static final int CELL = 16;
    private static final TestMap MAP = Grounds.map(24, new Random(3));

    @TempDir
    Path folder;

    /** Tiled reads the set and writes it anew. A map is then laid out from the Wang set as Tiled has it, and Tiled draws that. */
    @ParameterizedTest
    @EnumSource
    void tiledLoadsTheWangSetAndDrawsAMapWithIt(SetKind kind) {
        TileSet set = write(kind, TerrainFormat.TILED, "R&D <é>");
        Path saved = folder.resolve("saved.json");
        Engines.tiled(
                folder,
                "tiled",
                "--export-tileset",
                "json",
                folder.resolve(FileNames.safe("R&D <é>") + ".tsx").toString(),
                saved.toString());
        JsonNode wangSet = Json.read(saved).node().at("/wangsets/0");
        Map<Integer, Integer> gids = new HashMap<>();
        wangSet.get("wangtiles")
                .forEach(tile -> gids.put(
                        Neighbour.mask(at -> tile.get("wangid")
                                        .get(List.of(Neighbour.values()).indexOf(at))
                                        .asInt()
                                == 1),
                        tile.get("tileid").asInt() + 1));
        boolean blob = kind == SetKind.BLOB;
        String cells = IntStream.range(0, 24 * 24)
                .mapToObj(i -> {
                    int x = i % 24;
                    int y = i / 24;
                    int mask = kind.reduced(Neighbour.mask(at -> blob
                            ? MAP.isPainted(x, y) && MAP.isPainted(x + at.dx(), y + at.dy())
                            : MAP.isPainted(x + Math.max(0, at.dx()), y + Math.max(0, at.dy()))));
                    // A lone island is placed by hand.
                    return String.valueOf(
                            blob && mask == 0 && MAP.isPainted(x, y) ? Integer.valueOf(1) : gids.get(mask));
                })
                .collect(Collectors.joining(","));
        Path map = Fixtures.write(folder.resolve("map.tmx"), """
                <map version='1.8' orientation='orthogonal' width='24' height='24' tilewidth='16' tileheight='16'>
                <tileset firstgid='1' source='saved.json'/><layer name='ground' width='24' height='24'><data encoding='csv'>%s</data></layer></map>""".formatted(cells));

        Engines.tiled(
                folder,
                "tmxrasterizer",
                "--no-smoothing",
                map.toString(),
                folder.resolve("drawn.png").toString());

        assertThat(wangSet.get("name").asText()).isEqualTo("R&D <é>");
        assertThat(wangSet.get("type").asText()).isEqualTo(blob ? "mixed" : "corner");
        assertThat(wangSet.get("colors").findValuesAsText("name")).containsExactly("stone", "grass");
        assertThat(gids).hasSameSizeAs(kind.masks());
        Rect compared = new Rect(0, 0, 23 * CELL, 23 * CELL);
        int shift = blob ? 0 : CELL / 2;
        assertThat(drawn("drawn").crop(compared)).isEqualTo(MAP.draw(set).crop(compared.moved(shift, shift)));
    }

    @ParameterizedTest
    @EnumSource
    void godotPaintsWithTheTerrains(SetKind kind) {
        TileSet set = write(kind, TerrainFormat.GODOT, "set");
        Fixtures.write(folder.resolve("map.json"), Json.pretty(Json.texts(MAP.rows())));

        Engines.godot(folder, "terrain.gd");

        // With a corner set, Godot fills a corner once all four cells around it are painted.
        boolean blob = kind == SetKind.BLOB;
        for (String way : List.of("at-once", "by-cell", "on-nothing")) {
            Pixels drawn = drawn(way);
            assertThat(new Rect(0, 0, 24 * CELL, 24 * CELL).tiles(CELL)).as(way).allSatisfy(cell -> {
                int x = cell.x() / CELL;
                int y = cell.y() / CELL;
                int mask = SetKind.BLOB.reduced(Neighbour.mask(at -> MAP.isPainted(x + at.dx(), y + at.dy())));
                if (MAP.isPainted(x, y)) {
                    assertThat(drawn.crop(cell)).isEqualTo(set.tile(blob ? mask : kind.reduced(mask)));
                } else if (!way.equals("on-nothing")) {
                    assertThat(drawn.crop(cell)).isEqualTo(set.lower().tile());
                }
            });
        }
    }

    private TileSet write(SetKind kind, TerrainFormat format, String stem) {
        TileSet set =
                TileSet.of(Grounds.material("stone", CELL, 1), Grounds.material("grass", CELL, 1), kind, Edge.DEFAULT);
        format.output(set, stem, folder, List.of()).files().forEach(Fixtures::write);
        return set;
    }

    private Pixels drawn(String name) {
        return Png.read(folder.resolve(name + ".png"), Progress.NONE);
    }
}
