/** The command line. */
@NullMarked
package spritestage.cli;

import org.jspecify.annotations.NullMarked;
