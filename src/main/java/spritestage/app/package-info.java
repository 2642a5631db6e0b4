/** The use cases that the editor and the command line share. */
@NullMarked
package spritestage.app;

import org.jspecify.annotations.NullMarked;
