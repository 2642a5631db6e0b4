package spritestage.format.grid;

import java.util.List;
import spritestage.pixels.Rect;
import spritestage.sheet.LoopMode;

/** A clip as the cells of the image that it plays. */
public record CellClip(String name, List<Rect> cells, LoopMode loop) {}
