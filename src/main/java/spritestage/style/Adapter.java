package spritestage.style;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * What a LoRA adapter's header says of it.
 *
 * @param rank zero for a kind of adapter that has none
 * @param base the family of model that it was trained on, or empty if it does not say
 * @param trigger its trigger phrase, or empty if it does not say
 */
public record Adapter(int tensors, int rank, String base, String trigger) {
    public static final String EXTENSION = ".safetensors";
    public static final int MAX_MEGABYTES = 1024;

    private static final int MAX_HEADER_MB = 16;
    private static final Pattern DOWN = Pattern.compile(".*lora([._]down|_A)(\\.\\w+)?\\.weight");
    private static final Pattern OTHER_KINDS = Pattern.compile(".*\\.(hada|lokr)_w1.*");
    private static final Pattern BITS = Pattern.compile("[A-Z]+(\\d{1,2})(_\\w+)?");

    /** Reads only the header of a safetensors file, and checks that against the file's length. Nothing in it is run. */
    public static Adapter read(Path file) {
        BoundedFiles.requireWithin(file, MAX_MEGABYTES);
        byte[] start = BoundedFiles.head(file, Long.BYTES + 1);
        long size = file.toFile().length();
        long length = start.length > Long.BYTES
                ? ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getLong()
                : -1;
        if (length < 2 || length > MAX_HEADER_MB << 20 || start[Long.BYTES] != '{') {
            boolean pickle = start.length > 1 && (start[0] == (byte) 0x80 || (start[0] == 'P' && start[1] == 'K'));
            throw UserException.in(
                    file,
                    (pickle
                                    ? "is a pickle, which can run code when it is loaded, and is never opened."
                                    : "is not a safetensors file with a header of at most " + MAX_HEADER_MB + " MB.")
                            + " Have the trainer save the adapter as " + EXTENSION + ".");
        }
        if (Long.BYTES + length > size) {
            throw damaged(file, "its header is cut short");
        }
        byte[] head = BoundedFiles.head(file, Long.BYTES + (int) length);
        JsonNode header = Json.parseWhole(new String(head, Long.BYTES, (int) length, UTF_8))
                .orElseThrow(() -> damaged(file, "its header is not JSON"));
        Map<String, JsonNode> tensors = new TreeMap<>();
        header.forEachEntry(tensors::put);
        JsonNode metadata = requireNonNullElse(tensors.remove("__metadata__"), Json.object());
        requireFilled(file, tensors, size - Long.BYTES - length);
        OptionalInt rank = tensors.entrySet().stream()
                .filter(tensor -> DOWN.matcher(tensor.getKey()).matches())
                .mapToInt(tensor -> tensor.getValue().at("/shape/0").asInt())
                .max();
        if (rank.isEmpty() && tensors.keySet().stream().noneMatch(OTHER_KINDS.asMatchPredicate())) {
            throw UserException.in(
                    file,
                    "has no LoRA weights, so it may be a whole model. Choose the adapter that the trainer wrote.");
        }
        return new Adapter(
                tensors.size(),
                rank.orElse(0),
                StringUtils.abbreviate(
                        metadata.path("ss_base_model_version")
                                .asText(metadata.path("modelspec.architecture").asText()),
                        80),
                metadata.path("modelspec.trigger_phrase").asText());
    }

    public String describe() {
        return (rank == 0 ? "" : "rank " + rank + ", ")
                + Text.count(tensors, "tensor")
                + (base.isEmpty() ? "" : ", for " + Text.oneLine(base));
    }

    /** The tensors must follow each other, each as long as its shape says, and end where the file does. */
    private static void requireFilled(Path file, Map<String, JsonNode> tensors, long bytes) {
        long reached = 0;
        for (Map.Entry<String, JsonNode> tensor : tensors.entrySet().stream()
                .sorted(Comparator.<Map.Entry<String, JsonNode>>comparingLong(each -> offset(each.getValue(), 0))
                        .thenComparingLong(each -> offset(each.getValue(), 1)))
                .toList()) {
            Matcher type = BITS.matcher(tensor.getValue().path("dtype").asText());
            double length = tensor.getValue()
                    .path("shape")
                    .valueStream()
                    .mapToDouble(side -> side.asDouble(-1) < 0 ? Double.NaN : side.asDouble())
                    .reduce(
                            type.matches() ? Integer.parseInt(type.group(1)) / 8.0 : 1,
                            (product, side) -> product * side);
            if (offset(tensor.getValue(), 0) != reached || offset(tensor.getValue(), 1) != reached + length) {
                throw damaged(
                        file,
                        "the tensor " + Text.quote(tensor.getKey())
                                + " is not where the header says, or not of its size");
            }
            reached = offset(tensor.getValue(), 1);
        }
        if (reached != bytes) {
            throw damaged(file, reached > bytes ? "it is cut short" : "it is longer than its header says");
        }
    }

    private static long offset(JsonNode tensor, int end) {
        return tensor.path("data_offsets").path(end).asLong(-1);
    }

    private static UserException damaged(Path file, String why) {
        return UserException.in(file, "is damaged: " + why + ". Copy it again from where it was made.");
    }
}
