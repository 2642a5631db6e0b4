/** The character workshop, where a box-model character is dressed, rebuilt and animated. */
@NullMarked
package spritestage.ui.workshop;

import org.jspecify.annotations.NullMarked;
