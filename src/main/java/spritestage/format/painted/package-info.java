/** What our painter writes for a sheet that is painted in code. */
@NullMarked
package spritestage.format.painted;

import org.jspecify.annotations.NullMarked;
