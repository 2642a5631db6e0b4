/** The {@code .spritestage} file, recovery of unsaved work, and watching the source art. */
@NullMarked
package spritestage.project;

import org.jspecify.annotations.NullMarked;
