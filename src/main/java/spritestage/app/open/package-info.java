/** Opening, watching and saving a document, with or without a window. */
@NullMarked
package spritestage.app.open;

import org.jspecify.annotations.NullMarked;
