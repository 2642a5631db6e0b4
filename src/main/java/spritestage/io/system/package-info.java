/** What differs between operating systems: the folders of a user, and the browser. */
@NullMarked
package spritestage.io.system;

import org.jspecify.annotations.NullMarked;
