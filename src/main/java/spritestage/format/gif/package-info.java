/** Animated GIFs. */
@NullMarked
package spritestage.format.gif;

import org.jspecify.annotations.NullMarked;
