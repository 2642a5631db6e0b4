/** The Lit, Sorting and Crowd views: their canvas, walking, and the stage's settings. */
@NullMarked
package spritestage.ui.stage;

import org.jspecify.annotations.NullMarked;
