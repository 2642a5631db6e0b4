/** Edits as JSON, for scripts. */
@NullMarked
package spritestage.app.script;

import org.jspecify.annotations.NullMarked;
