/** Box-model characters: their YAML files, and the baker that turns one into a sheet. */
@NullMarked
package spritestage.paperdoll;

import org.jspecify.annotations.NullMarked;
