/** Aseprite's JSON export. */
@NullMarked
package spritestage.format.aseprite.json;

import org.jspecify.annotations.NullMarked;
