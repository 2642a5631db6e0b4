/** Packs images onto pages, for the stage's textures and for exports. */
@NullMarked
package spritestage.atlas;

import org.jspecify.annotations.NullMarked;
