/** The screen that shows while no document is open. */
@NullMarked
package spritestage.ui.welcome;

import org.jspecify.annotations.NullMarked;
