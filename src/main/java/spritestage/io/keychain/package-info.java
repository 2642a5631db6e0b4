/** The system's store of secrets. */
@NullMarked
package spritestage.io.keychain;

import org.jspecify.annotations.NullMarked;
