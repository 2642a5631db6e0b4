/** Accounts, and what is read from and written to them. */
@NullMarked
package spritestage.app.account;

import org.jspecify.annotations.NullMarked;
