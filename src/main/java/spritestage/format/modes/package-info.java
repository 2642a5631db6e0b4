/** A prop sheet as YAML: a cell size, and modes whose frames are a PNG each. */
@NullMarked
package spritestage.format.modes;

import org.jspecify.annotations.NullMarked;
