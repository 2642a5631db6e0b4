/** TexturePacker's JSON, with its Pixi and Phaser dialects. */
@NullMarked
package spritestage.format.texturepacker;

import org.jspecify.annotations.NullMarked;
