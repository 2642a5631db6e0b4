/** Typed settings, and the values that each kind allows. */
@NullMarked
package spritestage.setting;

import org.jspecify.annotations.NullMarked;
