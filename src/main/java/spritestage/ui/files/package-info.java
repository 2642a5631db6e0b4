/** Opening, saving, exporting and recovering documents. */
@NullMarked
package spritestage.ui.files;

import org.jspecify.annotations.NullMarked;
