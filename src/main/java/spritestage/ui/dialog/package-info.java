/** Dialogs inside the window, and the file dialogs of the system. */
@NullMarked
package spritestage.ui.dialog;

import org.jspecify.annotations.NullMarked;
