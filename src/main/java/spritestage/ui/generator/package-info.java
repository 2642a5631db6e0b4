/** The sprite generator's tab, and the form that sends a request to an image service. */
@NullMarked
package spritestage.ui.generator;

import org.jspecify.annotations.NullMarked;
