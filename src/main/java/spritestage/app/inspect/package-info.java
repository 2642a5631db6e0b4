/** What is in a sheet, for a script or an assistant to read. */
@NullMarked
package spritestage.app.inspect;

import org.jspecify.annotations.NullMarked;
