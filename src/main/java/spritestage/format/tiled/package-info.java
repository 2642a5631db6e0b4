/** Tiled's tilesets, with their animations and collision shapes. */
@NullMarked
package spritestage.format.tiled;

import org.jspecify.annotations.NullMarked;
