package spritestage.format;

import java.util.List;
import java.util.Optional;
import spritestage.format.animated.AnimatedPictureReader;
import spritestage.format.aseprite.binary.AseReader;
import spritestage.format.aseprite.json.AsepriteJsonReader;
import spritestage.format.clips.ClipsReader;
import spritestage.format.cocos.CocosReader;
import spritestage.format.frames.FolderReader;
import spritestage.format.gif.GifReader;
import spritestage.format.godot.GodotReader;
import spritestage.format.grid.GridReader;
import spritestage.format.libgdx.LibGdxReader;
import spritestage.format.modes.ModesReader;
import spritestage.format.piskel.PiskelReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetReader;
import spritestage.format.skin.SkinReader;
import spritestage.format.sparrow.SparrowReader;
import spritestage.format.texturepacker.TexturePackerReader;
import spritestage.format.tiled.TiledReader;
import spritestage.format.unity.UnityReader;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.pixels.PictureFormat;

/** The formats that can be read. */
final class Readers {
    static final List<SheetReader> ALL = List.of(
            new FolderReader(),
            new GifReader(),
            new AnimatedPictureReader("apng", PictureFormat.PNG),
            new AnimatedPictureReader("webp", PictureFormat.WEBP),
            new AseReader(),
            new GridReader(),
            new ClipsReader(),
            new PiskelReader(),
            new AsepriteJsonReader(),
            new TexturePackerReader(),
            new CocosReader(),
            new TiledReader(),
            new SparrowReader(),
            new GodotReader(),
            new UnityReader(),
            new LibGdxReader(),
            new SkinReader(),
            new ModesReader());

    private Readers() {}

    /** The first reader that recognises the file's content. */
    static Optional<SheetReader> readerFor(Probe file) {
        return UnreadableFiles.looksLikeJsonButIsNot(file)
                ? Optional.empty()
                : ALL.stream().filter(reader -> reader.recognises(file)).findFirst();
    }
}
