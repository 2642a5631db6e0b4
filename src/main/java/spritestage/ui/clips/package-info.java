/** The list of clips, and the compass of a direction set. */
@NullMarked
package spritestage.ui.clips;

import org.jspecify.annotations.NullMarked;
