/** Aseprite's JSON export. */
@NullMarked
package spritestage.format.aseprite;

import org.jspecify.annotations.NullMarked;
