/** The sprites that Unity slices an image into, and the animations that play them. */
@NullMarked
package spritestage.format.unity;

import org.jspecify.annotations.NullMarked;
