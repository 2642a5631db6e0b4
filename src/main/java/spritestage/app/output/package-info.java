/** The guarded way into a person's folders. */
@NullMarked
package spritestage.app.output;

import org.jspecify.annotations.NullMarked;
