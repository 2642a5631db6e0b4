/** Finds the sheets of a workspace, and exports those that have changed. */
@NullMarked
package spritestage.app.build;

import org.jspecify.annotations.NullMarked;
