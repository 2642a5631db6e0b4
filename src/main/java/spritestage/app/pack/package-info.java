/** Asset packs: a hashed index and loose files, which are published to a folder and synced from a folder or a server. */
@NullMarked
package spritestage.app.pack;

import org.jspecify.annotations.NullMarked;
