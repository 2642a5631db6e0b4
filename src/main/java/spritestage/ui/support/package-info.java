/** What every panel and flow uses: commands, dialogs, background work, themes and drawing. */
@NullMarked
package spritestage.ui.support;

import org.jspecify.annotations.NullMarked;
