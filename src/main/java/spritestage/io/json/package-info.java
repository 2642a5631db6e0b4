/** JSON as people write it, and as it diffs well. */
@NullMarked
package spritestage.io.json;

import org.jspecify.annotations.NullMarked;
