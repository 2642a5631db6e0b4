package spritestage.generate.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import spritestage.atproto.Http;
import spritestage.atproto.Post;

/** One service's way of asking for a picture, and of answering. */
interface ImageApi {
    /** The request, with no key. It may first ask the server what it has, which costs nothing. */
    Post request(ImageRequest request, Server server, Http http);

    /** Reads a reply whose status was a success. One with no picture has an empty list, unless it says why. */
    ImageReply read(JsonNode reply, Server server);

    default Post signed(Post post, String key) {
        return post.with("Authorization", "Bearer " + key);
    }

    static Post json(URI route, JsonNode body) {
        return Post.of(route, body.toString().getBytes(UTF_8), "application/json");
    }
}
