/** The OpenGL canvas, and editing on it. */
@NullMarked
package spritestage.ui.preview;

import org.jspecify.annotations.NullMarked;
