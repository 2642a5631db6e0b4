package spritestage.generate.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.PictureFormat;

/**
 * What a service sent back.
 *
 * @param pictures whole files, as they came
 * @param cost the dollars that the service says it charged for them all
 */
public record ImageReply(List<byte[]> pictures, @Nullable Double cost, List<String> warnings) {
    /** Takes each text that is a picture in Base64, alone or as a data URL. */
    static List<byte[]> decoded(Stream<JsonNode> texts) {
        return texts.map(JsonNode::asText)
                .map(text ->
                        Base64.decodeBase64(text.startsWith("data:") ? text.substring(text.indexOf(',') + 1) : text))
                .filter(bytes -> PictureFormat.of(bytes).isPresent())
                .toList();
    }
}
