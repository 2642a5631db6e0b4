/** The pages of a packed sheet, and the images that its data file names. */
@NullMarked
package spritestage.format.packed;

import org.jspecify.annotations.NullMarked;
