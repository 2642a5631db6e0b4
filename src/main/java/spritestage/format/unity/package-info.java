/** The sprites that Unity's Sprite Editor slices an image into. */
@NullMarked
package spritestage.format.unity;

import org.jspecify.annotations.NullMarked;
