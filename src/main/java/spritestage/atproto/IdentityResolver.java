package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.io.json.Json;
import spritestage.message.Text;

/** Finds an account's DID and server: handle to DID, DID to document, and the document's word on both. */
public final class IdentityResolver {
    private static final Pattern PLC = Pattern.compile("did:plc:[a-z2-7]{24}");
    private static final Pattern WEB = Pattern.compile("did:web:([a-zA-Z0-9.-]+)(?:%3[aA](\\d{1,5}))?");

    private final Http http;
    private final Network network;

    public IdentityResolver(Http http) {
        this.http = http;
        this.network = http.network();
    }

    public Identity resolve(AccountName account) {
        URI given = network.pds();
        String did = didOf(account);
        if (given != null && !new ServerMetadata(http, given).isEntryway()) {
            return new Identity(account, did, given);
        }
        JsonNode document = document(did);
        if (!account.isDid() && !claimedHandle(document).equalsIgnoreCase(account.value())) {
            throw AtprotoException.refused(account + " points to " + did
                    + ", but that account does not claim the handle. Use its current handle, or its DID.");
        }
        String endpoint = document.path("service")
                .valueStream()
                .filter(service -> service.path("id").asText().endsWith("#atproto_pds")
                        && service.path("type").asText().equals("AtprotoPersonalDataServer"))
                .map(service -> service.path("serviceEndpoint").asText())
                .findFirst()
                .orElseThrow(
                        () -> AtprotoException.needsServer(did + " names no PDS. Give the server's address yourself."));
        return new Identity(account, did, http.namedByPds(endpoint));
    }

    private String didOf(AccountName account) {
        if (account.isDid()) {
            return account.value();
        }
        URI given = network.pds();
        return given == null ? new HandleLookup(http).didOf(account) : askServer(given, account);
    }

    private String askServer(URI pds, AccountName handle) {
        Xrpc server = new Xrpc(http, pds);
        String did;
        try {
            did = server.query("com.atproto.identity.resolveHandle", Map.of("handle", handle.value()))
                    .path("did")
                    .asText();
        } catch (AtprotoException e) {
            // A server says no more of a deactivated account than of one that never was.
            throw e.kind() == AtprotoException.Kind.REFUSED
                    ? e.saying(
                            handle + " could not be looked up, so it is misspelt, on another server, or deactivated. "
                                    + e.getMessage())
                    : e;
        }
        if (!AccountName.isDid(did)) {
            throw Refusals.nonsense(pds);
        }
        return did;
    }

    private JsonNode document(String did) {
        HttpResponse<byte[]> reply = http.get(documentAddress(did), Http.SMALL_REPLY);
        Refusals.ifBusy(reply);
        JsonNode document = Json.parseOrMissing(reply.body());
        if (reply.statusCode() != 200 || !document.path("id").asText().equals(did)) {
            throw AtprotoException.refused(reply.uri().getAuthority() + " gave no document for " + did + " ("
                    + reply.statusCode() + "). Check the account, or try again later.");
        }
        return document;
    }

    private URI documentAddress(String did) {
        if (PLC.matcher(did).matches()) {
            return URI.create(network.plc() + "/" + did);
        }
        Matcher web = WEB.matcher(did);
        if (!web.matches()) {
            throw AtprotoException.refused(Text.quote(did)
                    + " is not a DID that the AT Protocol uses. Give a did:plc, a did:web or a handle.");
        }
        String scheme = web.group(1).equals("localhost") ? "http://" : "https://";
        return http.discovered(
                scheme + web.group(1) + (web.group(2) == null ? "" : ":" + web.group(2)) + "/.well-known/did.json");
    }

    /** Only the first handle that a document lists counts. */
    private static String claimedHandle(JsonNode document) {
        return document.path("alsoKnownAs")
                .valueStream()
                .map(JsonNode::asText)
                .filter(alias -> alias.startsWith("at://"))
                .map(alias -> alias.substring("at://".length()))
                .findFirst()
                .orElse("");
    }
}
