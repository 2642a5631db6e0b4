package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpResponse;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.naming.CommunicationException;
import javax.naming.Context;
import javax.naming.InvalidNameException;
import javax.naming.NameNotFoundException;
import javax.naming.NamingException;
import javax.naming.directory.Attribute;
import javax.naming.directory.DirContext;
import javax.naming.directory.InitialDirContext;

/** Asks a handle's own domain for its DID: in its DNS, and then over https. */
record HandleLookup(Http http) {

    /** There is said to be no account only when both have answered so. */
    String didOf(AccountName handle) {
        Optional<String> did;
        try {
            did = fromDns(handle);
        } catch (NamingException e) {
            return fromWellKnown(handle).orElseThrow(() -> dnsFailed(handle, e));
        }
        return did.or(() -> fromWellKnown(handle))
                .orElseThrow(
                        () -> AtprotoException.refused("No account was found for " + handle + ". Check its spelling."));
    }

    @SuppressWarnings({"JdkObsolete", "BanJNDI"}) // JNDI is the JDK's only DNS client. Only text records are read.
    private Optional<String> fromDns(AccountName handle) throws NamingException {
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
        } catch (NameNotFoundException | InvalidNameException e) {
            return Optional.empty();
        }
        if (dids.size() > 1) {
            throw AtprotoException.refused("The DNS of " + handle
                    + " names more than one account. Remove the old _atproto record, or use the DID.");
        }
        return dids.stream().filter(AccountName::isDid).findFirst();
    }

    private Optional<String> fromWellKnown(AccountName handle) {
        if (!Addresses.canBePublic(handle.value())) {
            // Asking for such a name would only leak it.
            return Optional.empty();
        }
        try {
            HttpResponse<byte[]> reply =
                    http.get(http.discovered("https://" + handle + "/.well-known/atproto-did"), Http.SMALL_REPLY);
            Refusals.ifBusy(reply);
            return Optional.of(new String(reply.body(), UTF_8).strip())
                    .filter(text -> reply.statusCode() == 200 && AccountName.isDid(text));
        } catch (AtprotoException e) {
            if (e.kind() == AtprotoException.Kind.UNKNOWN_HOST || e.kind() == AtprotoException.Kind.NONSENSE) {
                return Optional.empty();
            }
            throw e.saying(handle + " could not be looked up. " + e.getMessage());
        }
    }

    private static AtprotoException dnsFailed(AccountName handle, NamingException failure) {
        return AtprotoException.needsServer(
                AtprotoException.Kind.UNREACHABLE,
                handle + " could not be looked up, because the name server (DNS) "
                        + (failure instanceof CommunicationException ? "did not answer" : "reported a fault")
                        + ". Check your network and the handle's spelling, or give the server's address yourself.",
                failure);
    }
}
