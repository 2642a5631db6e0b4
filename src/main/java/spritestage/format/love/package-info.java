/** Exports for LÖVE. */
@NullMarked
package spritestage.format.love;

import org.jspecify.annotations.NullMarked;
