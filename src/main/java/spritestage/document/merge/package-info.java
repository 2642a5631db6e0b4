/** Brings a new import of a source into a document without losing the person's edits. */
@NullMarked
package spritestage.document.merge;

import org.jspecify.annotations.NullMarked;
