/** The style studio's use cases: the person's styles, their training sets, and training. */
@NullMarked
package spritestage.app.style;

import org.jspecify.annotations.NullMarked;
