/** Composes a sheet into the image and the fields of an {@code actor.rpg.sprite} record, within the lexicon's limits. */
@NullMarked
package spritestage.avatar;

import org.jspecify.annotations.NullMarked;
