/** What the players that come with an export need: clips written out visit by visit, and the helpers' source. */
@NullMarked
package spritestage.format.runtime;

import org.jspecify.annotations.NullMarked;
