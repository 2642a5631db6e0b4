/** The export dialog, and exports that repeat. */
@NullMarked
package spritestage.ui.export;

import org.jspecify.annotations.NullMarked;
