/** One document's panels put together, and the commands that edit it. */
@NullMarked
package spritestage.ui.editor;

import org.jspecify.annotations.NullMarked;
