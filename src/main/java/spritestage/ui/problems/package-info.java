/** The list of problems. */
@NullMarked
package spritestage.ui.problems;

import org.jspecify.annotations.NullMarked;
