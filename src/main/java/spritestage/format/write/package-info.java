/** What all writers share: a sheet made plain, its atlas, and the file that holds what a format cannot. */
@NullMarked
package spritestage.format.write;

import org.jspecify.annotations.NullMarked;
