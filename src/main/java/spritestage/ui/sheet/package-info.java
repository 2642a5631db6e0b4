/** The sheet: every frame, outlined and selectable. */
@NullMarked
package spritestage.ui.sheet;

import org.jspecify.annotations.NullMarked;
