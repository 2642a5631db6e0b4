/** What a window offers its panels: background work, preferences and writes. */
@NullMarked
package spritestage.ui.services;

import org.jspecify.annotations.NullMarked;
