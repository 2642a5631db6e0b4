/** The property lists that Cocos2d, Zwoptex and TexturePacker describe an atlas with. */
@NullMarked
package spritestage.format.cocos;

import org.jspecify.annotations.NullMarked;
