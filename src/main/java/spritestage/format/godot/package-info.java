/** Godot 4's text resources. */
@NullMarked
package spritestage.format.godot;

import org.jspecify.annotations.NullMarked;
