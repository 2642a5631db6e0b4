/** A character that is walked about the stage: its movement, the clips that follow it, and one-shots. */
@NullMarked
package spritestage.scene.walk;

import org.jspecify.annotations.NullMarked;
