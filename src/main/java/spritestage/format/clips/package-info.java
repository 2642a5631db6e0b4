/** Reads the {@code NAME.clips.json} that an export writes beside its sheet, so that the export opens whole. */
@NullMarked
package spritestage.format.clips;

import org.jspecify.annotations.NullMarked;
