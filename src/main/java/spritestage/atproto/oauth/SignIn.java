package spritestage.atproto.oauth;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Objects;
import spritestage.atproto.AccountName;
import spritestage.atproto.Addresses;
import spritestage.atproto.Identity;
import spritestage.atproto.Network;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.write.AtomicFiles;

/**
 * What is known of a sign-in apart from its secrets. A keychain cannot be listed, so each one has a file.
 *
 * @param network the servers that the person named when they signed in, which are used until they name others
 * @param entry the name of its secrets in the keychain
 */
public record SignIn(Identity identity, Network network, String issuer, String clientId, String entry) {
    private static final int VERSION = 1;

    /** Whether this is the sign-in of that handle or DID. */
    public boolean isOf(AccountName account) {
        return identity.name().equals(account) || identity.did().equals(account.value());
    }

    /** The same sign-in, reached through other servers if the person names any. */
    public SignIn through(Network given) {
        return given.equals(Network.PUBLIC)
                ? this
                : new SignIn(
                        new Identity(identity.name(), identity.did(), requireNonNullElse(given.pds(), identity.pds())),
                        given,
                        issuer,
                        clientId,
                        entry);
    }

    static SignIn read(Path file) {
        JsonValue root = Json.read(file);
        root.version(VERSION);
        if (!AccountName.isDid(root.get("did").text())) {
            throw root.get("did").expected("a DID");
        }
        JsonValue given = root.get("given");
        return new SignIn(
                new Identity(
                        AccountName.parse(root.get("account").text()),
                        root.get("did").text(),
                        Addresses.given(root.get("pds").text())),
                Network.of(
                        given.get("pds").text(""),
                        given.get("plc").text(""),
                        given.get("dns").text("")),
                root.get("issuer").text(),
                root.get("clientId").text(),
                root.get("keychainEntry").text());
    }

    void write(Path file) {
        ObjectNode root = Json.object()
                .put("format", "spritestage-sign-in")
                .put("version", VERSION)
                .put("account", identity.name().value())
                .put("did", identity.did())
                .put("pds", identity.pds().toString())
                .put("issuer", issuer)
                .put("clientId", clientId)
                .put("keychainEntry", entry);
        root.putObject("given")
                .put("pds", Objects.toString(network.pds(), ""))
                .put("plc", network.plc().toString())
                .put("dns", Objects.toString(network.nameServer(), ""));
        AtomicFiles.write(file, Json.pretty(root));
    }
}
