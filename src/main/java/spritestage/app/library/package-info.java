/** The sheets that ship with the program for games to start from. */
@NullMarked
package spritestage.app.library;

import org.jspecify.annotations.NullMarked;
