/** Seamless tiles from any picture, decals on them, and sets of tiles whose edges join. */
@NullMarked
package spritestage.terrain;

import org.jspecify.annotations.NullMarked;
