/** Aseprite's own binary files, drawn as Aseprite draws them. */
@NullMarked
package spritestage.format.ase;

import org.jspecify.annotations.NullMarked;
