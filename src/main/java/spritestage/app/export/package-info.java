/** Exports and pictures of a document. */
@NullMarked
package spritestage.app.export;

import org.jspecify.annotations.NullMarked;
