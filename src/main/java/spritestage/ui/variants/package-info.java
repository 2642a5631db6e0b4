/** The dialog in which a sheet gets its colour variants. */
@NullMarked
package spritestage.ui.variants;

import org.jspecify.annotations.NullMarked;
