/** Bringing art in: the import dialogs, a document's list of sources, and following them on the disk. */
@NullMarked
package spritestage.ui.sources;

import org.jspecify.annotations.NullMarked;
