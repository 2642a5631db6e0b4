package spritestage.generate.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.io.json.Json;

/** OpenRouter's {@code images} route. */
final class OpenRouterApi implements ImageApi {
    @Override
    public Post request(ImageRequest request, Server server, Http http) {
        ObjectNode body = Json.object()
                .put("model", server.model())
                .put("prompt", request.prompt())
                .put("n", 1)
                .put("aspect_ratio", "1:1");
        request.encodedReferences()
                .forEach(png -> body.withArrayProperty("input_references")
                        .addObject()
                        .put("type", "image_url")
                        .putObject("image_url")
                        .put("url", "data:image/png;base64," + png));
        return ImageApi.json(server.route("/images"), body);
    }

    @Override
    public ImageReply read(JsonNode reply, Server server) {
        JsonNode cost = reply.at("/usage/cost");
        return new ImageReply(
                ImageReply.decoded(reply.path("data").valueStream().map(image -> image.path("b64_json"))),
                cost.isNumber() && Double.isFinite(cost.asDouble()) ? cost.asDouble() : null,
                List.of());
    }
}
