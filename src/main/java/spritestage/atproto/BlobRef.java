package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import spritestage.io.json.Json;

/** How a record points to a blob. */
public record BlobRef(String cid, String mimeType, long size) {
    private static final Pattern CID = Pattern.compile("[a-zA-Z0-9]{8,128}");

    /** Reads the current form, and the legacy one that has only a CID and a type. */
    public static Optional<BlobRef> parse(JsonNode node) {
        boolean current = node.path("$type").asText().equals("blob");
        String cid = (current ? node.path("ref").path("$link") : node.path("cid")).asText();
        return node.path("mimeType").isTextual() && CID.matcher(cid).matches()
                ? Optional.of(new BlobRef(
                        cid, node.path("mimeType").asText(), node.path("size").asLong(-1)))
                : Optional.empty();
    }

    /** Every blob that a value refers to, at any depth. */
    public static Set<BlobRef> allIn(JsonNode node) {
        Set<BlobRef> found = new LinkedHashSet<>();
        parse(node).ifPresentOrElse(found::add, () -> node.forEach(child -> found.addAll(allIn(child))));
        return found;
    }

    public ObjectNode toJson() {
        ObjectNode blob = Json.object().put("$type", "blob");
        blob.putObject("ref").put("$link", cid);
        return blob.put("mimeType", mimeType).put("size", (int) size);
    }
}
