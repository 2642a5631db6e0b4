/** The stage: its settings, and the scene of each view. */
@NullMarked
package spritestage.scene.stage;

import org.jspecify.annotations.NullMarked;
