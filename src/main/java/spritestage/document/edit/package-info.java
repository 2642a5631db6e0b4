/** Every edit that a person can make, as a record, and the history of a document. */
@NullMarked
package spritestage.document.edit;

import org.jspecify.annotations.NullMarked;
