/** The generator's use cases: keys, sending a request, the pictures that come back, and keeping them as sprites. */
@NullMarked
package spritestage.app.generate;

import org.jspecify.annotations.NullMarked;
