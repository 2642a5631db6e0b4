package spritestage.scene;

import org.joml.Matrix3x2dc;

/**
 * How an attachment lies on the sprite that holds it.
 *
 * @param toHolder from texels from its own origin to texels from the holder's
 */
public record Pin(Matrix3x2dc toHolder, boolean behind) {}
