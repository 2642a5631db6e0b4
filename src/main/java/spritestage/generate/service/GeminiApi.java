package spritestage.generate.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.io.json.Json;

/** Gemini's {@code generateContent}. */
final class GeminiApi implements ImageApi {
    private static final Pattern BLOCKING =
            Pattern.compile("(IMAGE_)?(SAFETY|PROHIBITED_CONTENT|RECITATION)|BLOCKLIST|SPII");

    @Override
    public Post request(ImageRequest request, Server server, Http http) {
        ObjectNode body = Json.object();
        ArrayNode parts =
                body.putArray("contents").addObject().put("role", "user").putArray("parts");
        parts.addObject().put("text", request.prompt());
        request.encodedReferences()
                .forEach(png -> parts.addObject()
                        .putObject("inlineData")
                        .put("mimeType", "image/png")
                        .put("data", png));
        ObjectNode config = body.putObject("generationConfig");
        config.putArray("responseModalities").add("IMAGE");
        // With no image size, every model makes 1K, and those that have no other size accept the request.
        config.putObject("imageConfig").put("aspectRatio", "1:1");
        return ImageApi.json(server.route("/models/" + server.model() + ":generateContent"), body);
    }

    @Override
    public Post signed(Post post, String key) {
        return post.with("x-goog-api-key", key);
    }

    @Override
    public ImageReply read(JsonNode reply, Server server) {
        JsonNode candidate = reply.path("candidates").path(0);
        List<JsonNode> parts = candidate
                .at("/content/parts")
                .valueStream()
                .filter(part -> !part.path("thought").asBoolean())
                .toList();
        List<byte[]> pictures = ImageReply.decoded(parts.stream().map(part -> part.at("/inlineData/data")));
        if (pictures.isEmpty()) {
            String ending = candidate.path("finishReason").asText();
            String block = reply.at("/promptFeedback/blockReason")
                    .asText(BLOCKING.matcher(ending).matches() ? ending : "");
            String words = parts.stream()
                    .map(part -> part.path("text").asText())
                    .collect(Collectors.joining(" "))
                    .strip();
            throw block.isEmpty()
                    ? Failure.NO_IMAGE.of(server, words.isEmpty() ? ending : words)
                    : Failure.BLOCKED.of(server, block);
        }
        return new ImageReply(pictures, null, List.of());
    }
}
