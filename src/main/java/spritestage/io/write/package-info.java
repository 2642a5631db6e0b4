/** Atomic writes, and the locks that keep writers apart. */
@NullMarked
package spritestage.io.write;

import org.jspecify.annotations.NullMarked;
