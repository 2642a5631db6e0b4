package spritestage.character;

import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;

/** A baked character: its colours, and in the same layout, the way that each pixel's face points. */
public record Bake(Pixels colours, Maps maps) {}
