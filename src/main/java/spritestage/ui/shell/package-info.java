/** The window: its menus, tabs, status bar and keys. */
@NullMarked
package spritestage.ui.shell;

import org.jspecify.annotations.NullMarked;
