/** Colour variants: swaps of colours and of ramps, as a pure step from one sheet to another. */
@NullMarked
package spritestage.variant;

import org.jspecify.annotations.NullMarked;
