/** Animated PNGs and WebPs. */
@NullMarked
package spritestage.format.animated;

import org.jspecify.annotations.NullMarked;
