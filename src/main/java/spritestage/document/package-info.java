/** All that a person edits, and its undo history. */
@NullMarked
package spritestage.document;

import org.jspecify.annotations.NullMarked;
