/** A box-model character's skin, read as a sheet. */
@NullMarked
package spritestage.format.skin;

import org.jspecify.annotations.NullMarked;
