/** Draws a scene with OpenGL 3.3, offscreen. The only package that uses LWJGL. */
@NullMarked
package spritestage.gl;

import org.jspecify.annotations.NullMarked;
