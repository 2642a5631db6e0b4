/** The fields of the selected clip, step, pivot and shapes. */
@NullMarked
package spritestage.ui.inspector;

import org.jspecify.annotations.NullMarked;
