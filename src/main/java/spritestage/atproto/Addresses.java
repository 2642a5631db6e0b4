package spritestage.atproto;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.regex.Pattern;
import spritestage.message.Text;

/** Which servers may be contacted. A person may name any; a stranger's document may not point into their network. */
public final class Addresses {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    /** Names that can never be public. */
    private static final Pattern RESERVED = Pattern.compile(
            "(?i).*\\.(alt|arpa|corp|example|home|internal|invalid|lan|local|localdomain|localhost|onion|test)");
    /** An IP address that every program reads alike. To some, a leading zero means octal. */
    private static final Pattern PLAIN_IP = Pattern.compile("\\[[^%]*]|(0|[1-9]\\d{0,2})(\\.(0|[1-9]\\d{0,2})){3}");

    private Addresses() {}

    /** An address that the person typed. It needs https, unless it is on their own machine. */
    public static URI given(String text) {
        String address = text.strip().replaceFirst("/+$", "");
        boolean bare = !address.contains("://");
        URI uri = parse(bare ? "https://" + address : address);
        if (bare && isLoopback(uri)) {
            return parse("http://" + address);
        }
        if (!isSecure(uri) && !isLoopback(uri)) {
            throw AtprotoException.refused(Text.quote(text)
                    + " is not https, so anyone on the way could read the password. Use an https address.");
        }
        return uri;
    }

    /** An address from a DID document or a redirect. */
    static URI discovered(String text, boolean loopbackAllowed) {
        URI uri = parse(text);
        if (loopbackAllowed && isLoopback(uri)) {
            return uri;
        }
        if (!isSecure(uri) || !canBePublic(uri.getHost()) || leadsToPrivate(uri)) {
            throw AtprotoException.needsServer(
                    "The account leads to " + Text.quote(text)
                            + ", which is not a public https address, so it was not contacted. If that server is yours, give its address yourself.");
        }
        return uri;
    }

    /** Whether both have the same host, taking every name for loopback as one. */
    public static boolean isSameMachine(URI known, String other) {
        URI uri = parse(other);
        return known.getHost().equalsIgnoreCase(uri.getHost()) || (isLoopback(known) && isLoopback(uri));
    }

    /** Judges a host by its spelling, since a proxy may know private names that this computer cannot look up. */
    static boolean canBePublic(String host) {
        String name = host.replaceFirst("\\.$", "");
        return PLAIN_IP.matcher(host).matches()
                || (AccountName.isHandle(name) && !RESERVED.matcher(name).matches());
    }

    public static boolean isLoopback(URI uri) {
        return LOOPBACK.matcher(uri.getHost()).matches();
    }

    static boolean isSecure(URI uri) {
        return uri.getScheme().equalsIgnoreCase("https");
    }

    private static URI parse(String text) {
        try {
            URI uri = new URI(text);
            if (uri.getHost() == null
                    || uri.getUserInfo() != null
                    || uri.getPort() > 0xffff
                    || !String.valueOf(uri.getScheme()).matches("(?i)https?")) {
                throw new URISyntaxException(text, "not a web server");
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new AtprotoException(
                    AtprotoException.Kind.REFUSED,
                    Text.quote(text) + " is not a server's address. Write it as https://pds.example.com.",
                    e);
        }
    }

    private static boolean leadsToPrivate(URI uri) {
        try {
            return Arrays.stream(InetAddress.getAllByName(uri.getHost())).anyMatch(Addresses::isPrivate);
        } catch (UnknownHostException e) {
            return false; // A proxy may know the name. With none, the request fails with a better message.
        }
    }

    static boolean isPrivate(InetAddress address) {
        int first = address.getAddress()[0] & 0xff;
        int second = address.getAddress()[1] & 0xff;
        boolean carrierOrReserved = address instanceof Inet4Address
                ? first == 0 || first >= 240 || (first == 100 && (second & 0xc0) == 64)
                : (first & 0xfe) == 0xfc;
        return carrierOrReserved
                || address.isAnyLocalAddress()
                || address.isLoopbackAddress()
                || address.isLinkLocalAddress()
                || address.isSiteLocalAddress()
                || address.isMulticastAddress();
    }
}
