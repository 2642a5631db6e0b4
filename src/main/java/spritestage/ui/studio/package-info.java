/** The style studio's tab, and marking a sheet as gold. */
@NullMarked
package spritestage.ui.studio;

import org.jspecify.annotations.NullMarked;
