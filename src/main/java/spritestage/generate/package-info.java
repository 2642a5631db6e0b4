/** What is asked of an image model, and how its picture becomes a sprite. */
@NullMarked
package spritestage.generate;

import org.jspecify.annotations.NullMarked;
