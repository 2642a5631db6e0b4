package spritestage.app.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import spritestage.app.output.Output;
import spritestage.format.godot.GodotTerrain;
import spritestage.format.tiled.TiledTerrain;
import spritestage.io.files.Digests;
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

    /** The file that an output's image would replace, if no set beside it shows that it is an earlier export. */
    public static Optional<Path> strangerUnder(Output output) {
        Path image = List.copyOf(output.files().keySet()).get(1);
        return Optional.of(image)
                .filter(Files::exists)
                .filter(file -> Arrays.stream(values()).noneMatch(format -> Files.exists(format.beside(file))));
    }

    /** A warning if a set for the other editor shares the output's image, and would no longer describe it. */
    public Optional<String> outdates(TileSet set, String stem, Path folder) {
        TerrainFormat other = this == TILED ? GODOT : TILED;
        Path file = other.beside(folder.resolve(FileNames.safe(stem) + ".png"));
        return Optional.of(file)
                .filter(Files::isRegularFile)
                .filter(there -> !Digests.ofFile(there).equals(Optional.of(Digests.hex(other.text(set, stem)))))
                .map(
                        there -> there
                                + " uses the same image, and may no longer match it. Export that set again, or give the two different names.");
    }

    /** The set's own file, and then its image. */
    public Output output(TileSet set, String stem, Path folder, List<Path> inputs) {
        Path image = folder.resolve(FileNames.safe(stem) + ".png");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(beside(image), text(set, stem).getBytes(UTF_8));
        files.put(image, Png.encode(set.image()));
        return new Output(folder, files, inputs, null);
    }

    private String text(TileSet set, String stem) {
        String image = FileNames.safe(stem) + ".png";
        return this == TILED ? TiledTerrain.tileset(set, stem, image) : GodotTerrain.resource(set, image);
    }

    private Path beside(Path image) {
        return image.resolveSibling(StringUtils.substringBeforeLast(FileNames.name(image), ".") + "." + extension());
    }
}
