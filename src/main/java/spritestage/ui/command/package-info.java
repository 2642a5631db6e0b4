/** The commands of the window, and their keys. */
@NullMarked
package spritestage.ui.command;

import org.jspecify.annotations.NullMarked;
