package spritestage.format.packed;

import java.nio.file.Path;
import java.util.function.Function;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;

/** Reads a format whose file may lie beside an image, and even name it, without being that image's description. */
public interface SidecarReader extends SheetReader {
    /** What the file makes of each image that it is asked about. The builder is thrown away afterwards. */
    Function<Path, ImageUse> imageUses(Probe file, SheetBuilder scratch);
}
