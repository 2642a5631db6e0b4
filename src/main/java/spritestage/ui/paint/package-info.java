/** Painting on JavaFX canvases, in either theme. */
@NullMarked
package spritestage.ui.paint;

import org.jspecify.annotations.NullMarked;
