package bench;

import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import java.nio.file.Path;

/** libGDX's packer, on the terms that the others are given. */
public final class LibGdxPacker {
    private LibGdxPacker() {}

    /** Takes the folder of frames, and the folder to write in. */
    public static void main(String[] arguments) {
        pack(Path.of(arguments[0]), Path.of(arguments[1]), true);
    }

    static void pack(Path frames, Path out, boolean fast) {
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.fast = fast;
        settings.silent = true;
        settings.pot = false;
        settings.rotation = true;
        settings.edgePadding = false;
        settings.bleed = false;
        settings.stripWhitespaceX = true;
        settings.stripWhitespaceY = true;
        settings.maxWidth = 4096;
        settings.maxHeight = 4096;
        TexturePacker.process(settings, frames.toString(), out.toString(), "atlas");
    }
}
