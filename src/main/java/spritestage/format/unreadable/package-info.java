/** The files that cannot be read, and what a person can do with each. */
@NullMarked
package spritestage.format.unreadable;

import org.jspecify.annotations.NullMarked;
