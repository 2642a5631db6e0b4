/** The image services, each behind one small interface. */
@NullMarked
package spritestage.generate.service;

import org.jspecify.annotations.NullMarked;
