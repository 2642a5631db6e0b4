/** The JavaFX editor. This package starts it; each panel or flow has a subpackage. */
@NullMarked
package spritestage.ui;

import org.jspecify.annotations.NullMarked;
