package spritestage.format;

import java.util.List;
import java.util.Optional;
import spritestage.format.aseprite.json.AsepriteJsonWriter;
import spritestage.format.frames.FolderWriter;
import spritestage.format.gif.GifSheetWriter;
import spritestage.format.godot.GodotSceneWriter;
import spritestage.format.godot.GodotWriter;
import spritestage.format.grid.GridWriter;
import spritestage.format.libgdx.LibGdxWriter;
import spritestage.format.love.LoveWriter;
import spritestage.format.modes.ModesWriter;
import spritestage.format.spawnite.SpawniteWriter;
import spritestage.format.texturepacker.PhaserWriter;
import spritestage.format.texturepacker.PixiWriter;
import spritestage.format.tiled.TiledWriter;
import spritestage.format.unity.UnityWriter;
import spritestage.format.write.SheetWriter;

/** The formats that a sheet can be written in. */
public final class Exporter {
    public static final List<SheetWriter> WRITERS = List.of(
            new AsepriteJsonWriter(),
            new SpawniteWriter(),
            new PixiWriter(),
            new PhaserWriter(),
            new LibGdxWriter(),
            new GodotSceneWriter(),
            new GodotWriter(),
            new LoveWriter(),
            new UnityWriter(),
            new TiledWriter(),
            new ModesWriter(),
            new GridWriter(),
            new FolderWriter(),
            new GifSheetWriter());

    private Exporter() {}

    public static Optional<SheetWriter> named(String name) {
        return WRITERS.stream().filter(writer -> writer.name().equals(name)).findFirst();
    }
}
