/** The dialog that shows the library of ready-made sheets. */
@NullMarked
package spritestage.ui.library;

import org.jspecify.annotations.NullMarked;
