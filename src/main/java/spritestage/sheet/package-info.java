/** The immutable model of frames and clips, and playback as a pure function of time. */
@NullMarked
package spritestage.sheet;

import org.jspecify.annotations.NullMarked;
