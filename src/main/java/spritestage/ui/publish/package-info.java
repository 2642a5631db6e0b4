/** The dialog that publishes an avatar. */
@NullMarked
package spritestage.ui.publish;

import org.jspecify.annotations.NullMarked;
