/** The workspace file, which names the sheets of a whole game and where they are exported to. */
@NullMarked
package spritestage.project.workspace;

import org.jspecify.annotations.NullMarked;
