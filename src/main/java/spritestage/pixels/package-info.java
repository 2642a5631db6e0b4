/** Images of straight-alpha ARGB, the files that hold them, and what can be done to them. */
@NullMarked
package spritestage.pixels;

import org.jspecify.annotations.NullMarked;
