/** The choices of how a source is read. */
@NullMarked
package spritestage.format.options;

import org.jspecify.annotations.NullMarked;
