/** Identity, sign-in and XRPC for the AT Protocol. Knows nothing about sprites. */
@NullMarked
package spritestage.atproto;

import org.jspecify.annotations.NullMarked;
