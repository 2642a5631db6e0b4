/** A person's own program that makes art: what would run, whether it may, and running it within limits. */
@NullMarked
package spritestage.program;

import org.jspecify.annotations.NullMarked;
