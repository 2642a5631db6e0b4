/** A single picture, such as a generated one, read as one frame of pixel art. */
@NullMarked
package spritestage.format.picture;

import org.jspecify.annotations.NullMarked;
