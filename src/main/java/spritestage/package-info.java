/** The entry point, which picks a front end. */
@NullMarked
package spritestage;

import org.jspecify.annotations.NullMarked;
