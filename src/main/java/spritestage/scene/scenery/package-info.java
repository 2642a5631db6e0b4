/** The stage's own art and models, drawn by code: the diorama's island and the Sorting view's yard. */
@NullMarked
package spritestage.scene.scenery;

import org.jspecify.annotations.NullMarked;
