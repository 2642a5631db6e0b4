/** Aseprite's own binary files, drawn as Aseprite draws them. */
@NullMarked
package spritestage.format.aseprite.binary;

import org.jspecify.annotations.NullMarked;
