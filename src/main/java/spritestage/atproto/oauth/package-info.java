/** Signing in through the browser: PAR, PKCE and DPoP, with the secrets in the system's keychain. */
@NullMarked
package spritestage.atproto.oauth;

import org.jspecify.annotations.NullMarked;
