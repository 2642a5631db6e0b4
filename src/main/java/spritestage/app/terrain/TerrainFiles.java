package spritestage.app.terrain;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixelate.Pixelation;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.terrain.Decals;
import spritestage.terrain.Material;
import spritestage.terrain.SeamlessTile;
import spritestage.terrain.TileRecipe;

/** Reads the pictures that terrain is made from. A refusal names its file. */
public final class TerrainFiles {
    private TerrainFiles() {}

    public static SeamlessTile tile(Path picture, TileRecipe recipe, Progress progress) {
        Pixels pixels = Pictures.read(picture, progress);
        SeamlessTile made = UserException.naming(picture, () -> SeamlessTile.of(pixels, recipe, progress));
        return new SeamlessTile(made.variants(), made.pixelSize(), warnings(picture, made.warnings()));
    }

    public static Pixelation decal(Path picture, int cell, Progress progress) {
        Pixels pixels = Pictures.read(picture, progress);
        Pixelation made = UserException.naming(picture, () -> Decals.cutOut(pixels, cell, progress));
        return made.with(made.art(), warnings(picture, made.warnings()));
    }

    /** A file that is a tile already, or a strip of its variants. */
    public static Material material(Path tile, Progress progress) {
        Pixels pixels = Pictures.read(tile, progress);
        return UserException.naming(tile, () -> Material.ofStrip(FileNames.stem(tile), pixels));
    }

    private static List<Message> warnings(Path picture, List<Message> own) {
        return Stream.concat(
                        own.stream(),
                        Stream.of(Message.of("It is animated, and only its first image was used."))
                                .filter(unused -> Pictures.isAnimated(picture)))
                .toList();
    }
}
