/** Each edit, as a pure function with a name. */
@NullMarked
package spritestage.document.edits;

import org.jspecify.annotations.NullMarked;
