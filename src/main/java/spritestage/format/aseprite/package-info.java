/** What Aseprite's own files and its JSON have in common. */
@NullMarked
package spritestage.format.aseprite;

import org.jspecify.annotations.NullMarked;
