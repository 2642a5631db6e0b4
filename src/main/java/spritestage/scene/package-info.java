/** What to draw, as plain data. */
@NullMarked
package spritestage.scene;

import org.jspecify.annotations.NullMarked;
