/** Piskel's own file, which holds its pixels. */
@NullMarked
package spritestage.format.piskel;

import org.jspecify.annotations.NullMarked;
