/** An image with no data file, cut into cells. */
@NullMarked
package spritestage.format.grid;

import org.jspecify.annotations.NullMarked;
