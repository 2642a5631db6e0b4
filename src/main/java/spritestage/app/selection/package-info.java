/** What is selected in a document, and so what an edit is for. */
@NullMarked
package spritestage.app.selection;

import org.jspecify.annotations.NullMarked;
