/** From a picture to true pixel art: its backdrop stripped, its own pixels found, and its palette reduced. */
@NullMarked
package spritestage.pixelate;

import org.jspecify.annotations.NullMarked;
