/** XML data files, read as trees that know their lines. */
@NullMarked
package spritestage.format.xml;

import org.jspecify.annotations.NullMarked;
