/** Bounded reads, and the names and identities of files. */
@NullMarked
package spritestage.io.files;

import org.jspecify.annotations.NullMarked;
