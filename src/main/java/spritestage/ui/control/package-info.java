/** Views, and controls that are bound to one value. */
@NullMarked
package spritestage.ui.control;

import org.jspecify.annotations.NullMarked;
