package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpResponse;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.naming.Context;
import javax.naming.NamingException;
import javax.naming.directory.Attribute;
import javax.naming.directory.DirContext;
import javax.naming.directory.InitialDirContext;

/** Asks a handle's own domain for its DID: in its DNS, and then over https. */
record HandleLookup(Http http) {

    /** Names that can never be public, so asking for them over https would only leak them. */
    private static final Pattern RESERVED =
            Pattern.compile(".*\\.(alt|arpa|example|internal|invalid|local|localhost|onion|test)");

    Optional<String> didOf(AccountName handle) {
        return fromDns(handle).or(() -> fromWellKnown(handle));
    }

    @SuppressWarnings({"JdkObsolete", "BanJNDI"}) // JNDI is the JDK's only DNS client. Only text records are read.
    private Optional<String> fromDns(AccountName handle) {
        Hashtable<String, String> settings = new Hashtable<>(Map.of(
                Context.INITIAL_CONTEXT_FACTORY,
                "com.sun.jndi.dns.DnsContextFactory",
                Context.PROVIDER_URL,
                http.network().nameServer() == null
                        ? "dns:"
                        : "dns://" + http.network().nameServer(),
                "com.sun.jndi.dns.timeout.initial",
                "1500",
                "com.sun.jndi.dns.timeout.retries",
                "2"));
        Set<String> dids = new HashSet<>();
        try {
            DirContext dns = new InitialDirContext(settings);
            try {
                Attribute records = dns.getAttributes("_atproto." + handle, new String[] {"TXT"})
                        .get("TXT");
                for (int i = 0; records != null && i < records.size(); i++) {
                    String text = records.get(i).toString().replaceAll("[\" ]", "");
                    if (text.startsWith("did=")) {
                        dids.add(text.substring("did=".length()));
                    }
                }
            } finally {
                dns.close();
            }
        } catch (NamingException e) {
            return Optional.empty();
        }
        if (dids.size() > 1) {
            throw AtprotoException.refused("The DNS of " + handle
                    + " names more than one account. Remove the old _atproto record, or use the DID.");
        }
        return dids.stream().filter(AccountName::isDid).findFirst();
    }

    private Optional<String> fromWellKnown(AccountName handle) {
        if (RESERVED.matcher(handle.value()).matches()) {
            return Optional.empty();
        }
        try {
            HttpResponse<byte[]> reply =
                    http.get(http.discovered("https://" + handle + "/.well-known/atproto-did"), Http.SMALL_REPLY);
            return Optional.of(new String(reply.body(), UTF_8).strip())
                    .filter(text -> reply.statusCode() == 200 && AccountName.isDid(text));
        } catch (AtprotoException e) {
            return Optional.empty();
        }
    }
}
