/** The JSON that Aseprite, TexturePacker, Pixi and Phaser have in common. */
@NullMarked
package spritestage.format.json;

import org.jspecify.annotations.NullMarked;
