/** Reads and follows the files that the stage shows besides the document: its cast and its ground. */
@NullMarked
package spritestage.app.stage;

import org.jspecify.annotations.NullMarked;
