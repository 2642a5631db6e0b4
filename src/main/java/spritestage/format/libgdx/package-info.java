/** libGDX and Spine atlases. */
@NullMarked
package spritestage.format.libgdx;

import org.jspecify.annotations.NullMarked;
