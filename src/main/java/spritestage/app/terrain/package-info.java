/** The terrain forge's use cases: tiles from files, its saved setup, and the exports of a set. */
@NullMarked
package spritestage.app.terrain;

import org.jspecify.annotations.NullMarked;
