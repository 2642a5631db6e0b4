/** Box-model characters: their YAML files, and the baker that turns one into a sheet. */
@NullMarked
package spritestage.character;

import org.jspecify.annotations.NullMarked;
