/** The timeline: steps as wide as their time, their marks, and the transport. */
@NullMarked
package spritestage.ui.timeline;

import org.jspecify.annotations.NullMarked;
