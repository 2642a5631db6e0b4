/** Reads sheets. This package has the interface and what all readers share; each format has a subpackage. */
@NullMarked
package spritestage.format;

import org.jspecify.annotations.NullMarked;
