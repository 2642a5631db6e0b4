package spritestage.format.packed;

import java.util.List;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;

/** Reads an engine's or an editor's file, which may lie beside an image, and even name it, without describing it. */
public interface SidecarReader extends SheetReader {
    /** The pages that reading the file would cut, found without decoding an image. The builder is thrown away. */
    List<Page> pages(Probe file, SheetBuilder scratch);
}
