/** What the editor remembers between runs. */
@NullMarked
package spritestage.app.preferences;

import org.jspecify.annotations.NullMarked;
