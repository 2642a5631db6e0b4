package spritestage.generate.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import spritestage.atproto.AtprotoException;
import spritestage.atproto.Http;
import spritestage.atproto.Network;
import spritestage.atproto.Post;
import spritestage.io.json.Json;
import spritestage.message.UserException;

/** Asks one server for pictures. It never repeats a request, and never follows a redirect with the key. */
public final class ImageClient {
    public static final int MAX_REPLY_MB = 48;

    /** {@link Http} allows a reply of that size four times as long. */
    private static final Duration HOSTED_TIMEOUT = Duration.ofSeconds(75);

    private static final Duration LOCAL_TIMEOUT = Duration.ofMinutes(5);

    private final Server server;
    private final String key;
    private final Http http;

    /** An empty key is not sent. */
    public ImageClient(Server server, String key) {
        this(server, key, server.provider().isHosted() ? HOSTED_TIMEOUT : LOCAL_TIMEOUT);
    }

    ImageClient(Server server, String key, Duration timeout) {
        this.server = server;
        this.key = key;
        this.http = new Http(new Network(null, server.address(), null), timeout, Clock.systemUTC());
    }

    /** Returns at least one picture. */
    public ImageReply generate(ImageRequest request) {
        ImageApi api = server.provider().api();
        HttpResponse<byte[]> response;
        try {
            Post post = api.request(request, server, http);
            response = http.post(key.isEmpty() ? post : api.signed(post, key), MAX_REPLY_MB << 20);
        } catch (AtprotoException e) {
            throw explained(e);
        }
        JsonNode reply = Json.parseOrMissing(response.body());
        if (response.statusCode() / 100 != 2 || reply.hasNonNull("error")) {
            throw refusal(response, reply);
        }
        ImageReply read = api.read(reply, server);
        if (read.pictures().isEmpty()) {
            throw Failure.NO_IMAGE.of(server, "");
        }
        return read;
    }

    private UserException refusal(HttpResponse<byte[]> response, JsonNode reply) {
        JsonNode error = reply.has("error") ? reply.get("error") : reply;
        // OpenRouter reports a failure that comes after its headers with a status of 200.
        int status = response.statusCode() / 100 == 2 ? error.path("code").asInt(400) : response.statusCode();
        String words = error.path("message").asText(error.path("detail").asText(error.asText()));
        String wait = response.headers()
                .firstValue("Retry-After")
                .filter(value -> value.matches("\\d{1,6}"))
                .map(seconds -> "it asks for " + seconds + " seconds: ")
                .orElse("");
        return Failure.of(status, error)
                .of(
                        server,
                        wait
                                + (words.isBlank()
                                        ? "status " + status
                                        : key.isEmpty() ? words : words.replace(key, "[the key]")));
    }

    private UserException explained(AtprotoException e) {
        if (!e.kind().leavesDoubt()) {
            return server.provider().isHosted()
                    ? e
                    : new UserException(
                            server.name()
                                    + " cannot be reached. Start stable-diffusion.cpp's server, or A1111 with --api, and check the address.",
                            e);
        }
        String what = e.kind() == AtprotoException.Kind.NONSENSE
                ? server.name() + " sent a reply larger than the limit of " + MAX_REPLY_MB
                        + " MB. Check the server's address."
                : e.getMessage();
        return new UserException(
                what
                        + (server.provider().isHosted()
                                ? " The request may have been charged, and was not repeated."
                                : ""),
                e);
    }
}
