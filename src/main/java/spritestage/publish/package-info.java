/** Replaces an account's avatar without losing the old one: read, back up, then compare and swap. */
@NullMarked
package spritestage.publish;

import org.jspecify.annotations.NullMarked;
