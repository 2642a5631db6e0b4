/** A folder of loose frames. */
@NullMarked
package spritestage.format.frames;

import org.jspecify.annotations.NullMarked;
