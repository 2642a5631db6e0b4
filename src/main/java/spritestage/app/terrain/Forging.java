package spritestage.app.terrain;

import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixelate.Findings;
import spritestage.pixelate.Pixelation;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.terrain.Decals;
import spritestage.terrain.Material;
import spritestage.terrain.SeamlessTile;
import spritestage.terrain.TileRecipe;
import spritestage.terrain.TileSet;

/** Makes what a setup describes. It keeps the tiles and decals of its last run, so a change of edge or map reads no picture. For one thread at a time. */
public final class Forging {
    private Map<Key, SeamlessTile> tiles = Map.of();
    private Map<Key, Pixelation> decals = Map.of();

    /** A picture as it now is on the disk, and how it is used. */
    private record Key(Path file, long modified, long length, TileRecipe recipe) {
        static Key of(Path file, TileRecipe recipe) {
            return new Key(file, file.toFile().lastModified(), file.toFile().length(), recipe);
        }
    }

    /**
     * One terrain. If its picture cannot be used, it has no material.
     *
     * @param decals one for each of the layer's, which is empty if it cannot be used
     * @param said the warnings and failures
     */
    public record Terrain(
            @Nullable Material material, @Nullable SeamlessTile tile, List<Pixels> decals, String said) {}

    /** There is a set only if both terrains have a material. */
    public record Result(
            ForgeSetup setup,
            Terrain upper,
            Terrain lower,
            @Nullable TileSet set) {}

    public Result run(ForgeSetup setup, Progress progress) {
        Map<Key, SeamlessTile> usedTiles = new HashMap<>();
        Map<Key, Pixelation> usedDecals = new HashMap<>();
        Terrain upper = terrain(setup.upper(), setup, usedTiles, usedDecals, progress);
        Terrain lower = terrain(setup.lower(), setup, usedTiles, usedDecals, progress);
        tiles = usedTiles;
        decals = usedDecals;
        return new Result(
                setup,
                upper,
                lower,
                upper.material == null || lower.material == null
                        ? null
                        : TileSet.of(upper.material, lower.material, setup.kind(), setup.edge()));
    }

    /** Writes a painted map for the stage to show, under a name that follows its pixels, so that an earlier one stays as it is. */
    public static Path ground(Pixels map, String name, UserFolders folders) {
        byte[] png = Png.encode(map);
        Path file = FileNames.target(folders.forge())
                .resolve("maps")
                .resolve(FileNames.safe(StringUtils.left(name, 40) + "-"
                                + Digests.hex(png).substring(0, 8)) + ".png");
        AtomicFiles.write(file, png);
        return file;
    }

    private Terrain terrain(
            ForgeSetup.Layer layer,
            ForgeSetup setup,
            Map<Key, SeamlessTile> usedTiles,
            Map<Key, Pixelation> usedDecals,
            Progress progress) {
        List<String> said = new ArrayList<>();
        List<Pixels> cutOuts = new ArrayList<>();
        for (Path file : layer.decals()) {
            try {
                Pixelation decal = usedDecals.computeIfAbsent(
                        Key.of(file, TileRecipe.of(setup.cell())),
                        key -> requireNonNullElseGet(
                                decals.get(key), () -> TerrainFiles.decal(file, setup.cell(), progress)));
                cutOuts.add(decal.art());
                if (decal.findings().backdrop() == Findings.BackdropKind.NONE) {
                    said.add(FileNames.name(file) + " has no plain backdrop to strip, so its decal is a square.");
                }
            } catch (UserException e) {
                cutOuts.add(Pixels.EMPTY);
                said.add(e.getMessage());
            }
        }
        try {
            SeamlessTile tile = usedTiles.computeIfAbsent(
                    Key.of(layer.picture(), layer.recipe(setup.cell())),
                    key -> requireNonNullElseGet(
                            tiles.get(key), () -> TerrainFiles.tile(key.file, key.recipe, progress)));
            said.addAll(0, Message.texts(tile.warnings()));
            List<Pixels> usable =
                    cutOuts.stream().filter(decal -> !decal.bounds().isEmpty()).toList();
            return new Terrain(
                    Decals.scattered(
                            Material.of(layer.name(), tile.variants()),
                            usable,
                            Decals.USUAL_SHARE,
                            setup.edge().seed()),
                    tile,
                    cutOuts,
                    String.join(" ", said));
        } catch (UserException e) {
            return new Terrain(null, null, cutOuts, e.getMessage());
        }
    }
}
