/** The Spawnite engine's sheets, as its documentation describes them. */
@NullMarked
package spritestage.format.spawnite;

import org.jspecify.annotations.NullMarked;
