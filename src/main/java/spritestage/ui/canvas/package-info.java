/** Shows what OpenGL draws. */
@NullMarked
package spritestage.ui.canvas;

import org.jspecify.annotations.NullMarked;
