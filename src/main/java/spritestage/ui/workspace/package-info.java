/** The tab that shows a whole game's sheets, and builds them. */
@NullMarked
package spritestage.ui.workspace;

import org.jspecify.annotations.NullMarked;
