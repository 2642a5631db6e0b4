/** Atomic writes, bounded reads, the user's folders, and the error that a person is shown. */
@NullMarked
package spritestage.io;

import org.jspecify.annotations.NullMarked;
