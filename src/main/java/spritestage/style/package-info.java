/** Styles: the training sets that gold sheets make, the trainers that take them, and the adapters that come back. */
@NullMarked
package spritestage.style;

import org.jspecify.annotations.NullMarked;
