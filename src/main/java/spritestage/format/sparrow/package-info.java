/** Sparrow and Starling XML atlases. */
@NullMarked
package spritestage.format.sparrow;

import org.jspecify.annotations.NullMarked;
