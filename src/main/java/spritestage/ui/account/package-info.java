/** The dialogs that reach an account: finding it, signing in, its backups, and opening its sprite. */
@NullMarked
package spritestage.ui.account;

import org.jspecify.annotations.NullMarked;
