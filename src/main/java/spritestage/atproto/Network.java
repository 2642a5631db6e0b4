package spritestage.atproto;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * The servers that a person named in place of the public ones.
 *
 * @param pds the account's PDS, or the entryway in front of it, which is asked about the account
 * @param nameServer a DNS server as {@code HOST:PORT}, or null for the system's
 */
public record Network(@Nullable URI pds, URI plc, @Nullable String nameServer) {
    public static final Network PUBLIC = new Network(null, URI.create("https://plc.directory"), null);

    private static final Pattern NAME_SERVER = Pattern.compile("([\\w.-]+|\\[[0-9a-fA-F:]+])(:\\d{1,5})?");

    /** Where an account's password goes: to the server that the person named, or else to its PDS. */
    public URI passwordServer(Identity identity) {
        return requireNonNullElse(pds, identity.pds());
    }

    /** Blank text leaves that server as it is by default. */
    public static Network of(String pds, String plc, String nameServer) {
        if (!nameServer.isBlank() && !NAME_SERVER.matcher(nameServer.strip()).matches()) {
            throw new UserException(Text.quote(nameServer) + " is not a name server. Write it as HOST:PORT.");
        }
        return new Network(
                pds.isBlank() ? null : Addresses.given(pds),
                plc.isBlank() ? PUBLIC.plc : Addresses.given(plc),
                nameServer.isBlank() ? null : nameServer.strip());
    }
}
