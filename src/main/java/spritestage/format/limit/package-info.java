/** The limits that readers and writers share. */
@NullMarked
package spritestage.format.limit;

import org.jspecify.annotations.NullMarked;
