package spritestage.generate.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/** OpenAI's {@code images} routes, which other servers copy. A request with references is an edit, and goes as a form. */
final class OpenAiApi implements ImageApi {
    @Override
    public Post request(ImageRequest request, Server server, Http http) {
        ObjectNode fields = Json.object()
                .put("model", server.model())
                .put("prompt", request.prompt())
                .put("n", 1)
                .put("size", "1024x1024");
        if (request.transparent()) {
            fields.put("background", "transparent");
        }
        return request.references().isEmpty()
                ? ImageApi.json(server.route("/images/generations"), fields)
                : form(server.route("/images/edits"), fields, request.references());
    }

    @Override
    public ImageReply read(JsonNode reply, Server server) {
        List<byte[]> pictures = ImageReply.decoded(reply.path("data")
                .valueStream()
                .map(image -> image.hasNonNull("b64_json") ? image.get("b64_json") : image.path("url")));
        String link = reply.at("/data/0/url").asText();
        if (pictures.isEmpty() && link.startsWith("http")) {
            throw new UserException(server.name()
                    + " sent a link and no image, and links are not followed. Choose a model that sends the image itself. This one is at "
                    + Text.oneLine(StringUtils.abbreviate(link, 2000)));
        }
        return new ImageReply(pictures, null, List.of());
    }

    private static Post form(URI route, ObjectNode fields, List<Pixels> pictures) {
        String boundary = UUID.randomUUID().toString();
        String start = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Consumer<String> text = piece -> body.writeBytes(piece.getBytes(UTF_8));
        fields.forEachEntry((name, value) -> text.accept(
                start + '"' + name + "\"\r\n\r\n" + value.asText().replaceAll("\r\n?|\n", "\r\n") + "\r\n"));
        for (int i = 0; i < pictures.size(); i++) {
            text.accept(start + "\"image[]\"; filename=\"" + i + ".png\"\r\nContent-Type: image/png\r\n\r\n");
            body.writeBytes(Png.encode(pictures.get(i)));
            text.accept("\r\n");
        }
        text.accept("--" + boundary + "--\r\n");
        return Post.of(route, body.toByteArray(), "multipart/form-data; boundary=" + boundary);
    }
}
