/** The terrain forge's tab. */
@NullMarked
package spritestage.ui.forge;

import org.jspecify.annotations.NullMarked;
