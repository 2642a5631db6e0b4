/** What a reader is given, and what it fills. */
@NullMarked
package spritestage.format.read;

import org.jspecify.annotations.NullMarked;
