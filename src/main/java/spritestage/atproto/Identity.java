package spritestage.atproto;

import java.net.URI;

/** An account, and the server that holds it. */
public record Identity(AccountName name, String did, URI pds) {}
