package spritestage.app.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spritestage.app.output.Output;
import spritestage.format.godot.GodotTerrain;
import spritestage.format.tiled.TiledTerrain;
import spritestage.io.files.FileNames;
import spritestage.pixels.Png;
import spritestage.terrain.TileSet;

/** The editors that a terrain set is written for. */
public enum TerrainFormat {
    TILED,
    GODOT;

    public String extension() {
        return this == TILED ? "tsx" : "tres";
    }

    /** The set's own file, and then its image. */
    public Output output(TileSet set, String stem, Path folder, List<Path> inputs) {
        String name = FileNames.safe(stem);
        String image = name + ".png";
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(
                folder.resolve(name + "." + extension()),
                (this == TILED ? TiledTerrain.tileset(set, stem, image) : GodotTerrain.resource(set, image))
                        .getBytes(UTF_8));
        files.put(folder.resolve(image), Png.encode(set.image()));
        return new Output(folder, files, inputs, null);
    }
}
