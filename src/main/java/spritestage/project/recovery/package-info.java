/** Unsaved work, kept for after a crash. */
@NullMarked
package spritestage.project.recovery;

import org.jspecify.annotations.NullMarked;
