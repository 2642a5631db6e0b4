package spritestage.generate.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Pattern;
import spritestage.atproto.Http;
import spritestage.atproto.Post;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The {@code sdapi} routes of A1111, which stable-diffusion.cpp has too. The two differ in how they are told of an adapter. */
final class LocalApi implements ImageApi {
    private static final int STEPS = 24;

    /** How far from its reference a picture may stray, from 0 to 1. */
    private static final double DENOISING = 0.55;

    /** What starts a tag that either server would take from a prompt and obey. */
    private static final Pattern TAG = Pattern.compile("<(?=\\w+:|/?sd_cpp_extra_args)");

    @Override
    public Post request(ImageRequest request, Server server, Http http) {
        String prompt = TAG.matcher(request.prompt()).replaceAll("< ");
        int side = server.provider().side();
        ObjectNode body = Json.object()
                .put("prompt", prompt)
                .put("width", side)
                .put("height", side)
                .put("steps", STEPS)
                .put("seed", -1);
        if (!server.model().isEmpty()) {
            body.putObject("override_settings").put("sd_model_checkpoint", server.model());
        }
        if (request.adapter() != null) {
            JsonNode adapter = adapter(request.adapter(), server, http);
            // Only A1111 lists an alias.
            if (adapter.has("alias")) {
                body.put("prompt", prompt + " <lora:" + request.adapter() + ":1>");
            } else {
                body.putArray("lora")
                        .addObject()
                        .put("path", adapter.path("path").asText())
                        .put("multiplier", 1);
            }
        }
        if (!request.references().isEmpty()) {
            body.put("denoising_strength", DENOISING).set("init_images", Json.texts(request.encodedReferences()));
        }
        return ImageApi.json(server.route(request.references().isEmpty() ? "/txt2img" : "/img2img"), body);
    }

    @Override
    public ImageReply read(JsonNode reply, Server server) {
        String used = Json.parseOrMissing(reply.path("info").asText().getBytes(UTF_8))
                .path("sd_model_name")
                .asText();
        boolean asAsked = server.model().isEmpty()
                || (!used.isEmpty() && (server.model().contains(used) || used.contains(server.model())));
        return new ImageReply(
                ImageReply.decoded(reply.path("images").valueStream()),
                0.0,
                asAsked
                        ? List.of()
                        : List.of(server.name() + " did not say that it used the model " + Text.quote(server.model())
                                + ". It may have kept the one that it had loaded."));
    }

    /** Either server would make a picture without an adapter that it lacks, and say nothing. */
    private static JsonNode adapter(String name, Server server, Http http) {
        HttpResponse<byte[]> reply = http.get(server.route("/loras"), Http.SMALL_REPLY);
        return Json.parseOrMissing(reply.body())
                .valueStream()
                .filter(listed -> listed.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new UserException(server.name() + " does not list the adapter " + Text.quote(name)
                        + ", so nothing was generated. Copy " + name
                        + ".safetensors from the style's folder into the server's LoRA folder."));
    }
}
