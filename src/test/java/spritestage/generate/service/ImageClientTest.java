package spritestage.generate.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.testing.Fixtures;
import spritestage.testing.ImageServer;
import spritestage.testing.Judges;

class ImageClientTest {
    private static final String PROMPT = "a \"chest\" \\ <b>&é😀\n--{x} %s";
    private static final ImageRequest PLAIN = new ImageRequest(PROMPT, List.of(), true, null);

    @AutoClose
    private final ImageServer server = new ImageServer();

    @Test
    void requestsEqualThoseOfTheOfficialClientsWhichAcceptTheSameReplies() {
        ImageRequest referring = new ImageRequest(PROMPT, Fixtures.pictures(1, 2), true, null);
        ObjectNode task = Json.object()
                .put("url", server.url())
                .put("key", ImageServer.KEY)
                .put("prompt", PROMPT)
                .set("references", Json.texts(referring.encodedReferences()));
        for (Provider provider : List.of(Provider.GEMINI, Provider.OPENROUTER, Provider.OPENAI)) {
            task.withObjectProperty("models")
                    .put(Choices.name(provider), provider.models().get(0));
            for (ImageRequest request : List.of(PLAIN, referring)) {
                assertThat(client(provider).generate(request).pictures()).containsExactly(server.picture);
            }
        }
        List<ImageServer.Request> ours = List.copyOf(server.requests);
        server.requests.clear();

        String theirs = Judges.run(task.toString(), "image-clients.mjs");

        assertThat(theirs.lines().map(Base64.getDecoder()::decode)).hasSize(6).containsOnly(server.picture);
        assertThat(ours).hasSize(6).isEqualTo(server.requests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GEMINI     | 200 | {'promptFeedback': {'blockReason': 'PROHIBITED_CONTENT'}}                | safety rules (PROHIBITED_CONTENT)
            GEMINI     | 200 | {'candidates': [{'finishReason': 'IMAGE_SAFETY'}]}                       | safety rules (IMAGE_SAFETY)
            GEMINI     | 200 | {'candidates': [{'finishReason': 'NO_IMAGE'}]}                           | no image (NO_IMAGE)
            GEMINI     | 200 | {'candidates': [{'content': {'parts': [{'text': 'I only write.'}]}}]}    | no image (I only write.)
            GEMINI     | 429 | {'error': {'code': 429, 'message': 'Check your plan and billing.'}}      | rate limit (it asks for 7 seconds
            GEMINI     | 429 | {'error': {'code': 429, 'message': 'Quota exceeded, limit: 0'}}          | no credit
            GEMINI     | 404 | {'error': {'code': 404, 'message': 'models/x is not found'}}             | may have been retired
            GEMINI     | 400 | {'error': {'code': 400, 'message': 'API key not valid.'}}                | did not accept the key
            OPENROUTER | 402 | {'error': {'code': 402, 'message': 'Pay up'}}                            | no credit
            OPENROUTER | 403 | {'error': {'code': 403, 'message': 'Input was flagged'}}                 | safety rules
            OPENROUTER | 400 | {'error': {'code': 400, 'message': 'x is not a valid model ID'}}         | may have been retired
            OPENROUTER | 200 | {'error': {'code': 502, 'message': 'Upstream'}}                          | was not repeated
            OPENROUTER | 200 | {'data': []}                                                             | no image
            OPENAI     | 429 | {'error': {'code': 'insufficient_quota', 'message': 'Over your quota'}}  | no credit
            OPENAI     | 400 | {'error': {'code': 'moderation_blocked', 'message': 'Rejected'}}         | safety rules
            OPENAI     | 401 | {'error': {'message': 'Wrong: sk-test-0123456789'}}                      | Wrong: [the key]
            OPENAI     | 400 | {'error': {'message': 'The size is wrong'}}                              | refused the request (it asks for 7 seconds: The size is wrong)
            OPENAI     | 200 | {'data': [{'url': 'https://example.com/a.png'}]}                         | links are not followed
            OPENAI     | 200 | {'data': [{'b64_json': 'bm90IGEgcGljdHVyZQ=='}]}                         | no image
            OPENAI     | 200 | <html>                                                                   | no image
            OPENAI     | 503 | <html>                                                                   | may have been charged
            LOCAL      | 404 | {'detail': 'Not Found'}                                                  | --api
            """)
    void eachFailureHasItsOwnMessageAndIsNotRepeated(Provider provider, int status, String reply, String words) {
        server.answers.add(ImageServer.answer(status, reply, "Retry-After", "7"));

        assertThatThrownBy(() -> client(provider).generate(PLAIN))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining(ImageServer.KEY);
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void aRequestThatMayHaveGoneThroughIsNeverSentAgain() {
        ImageClient client =
                new ImageClient(Server.of(Provider.OPENAI, server.url(), ""), ImageServer.KEY, Duration.ofMillis(250));
        // The first leaves a connection open, on which an HTTP client is most apt to try again.
        server.answers.addAll(List.of(server.success(), HttpExchange::close, ImageServer.silence()));
        client.generate(PLAIN);

        assertThatThrownBy(() -> client.generate(PLAIN))
                .hasMessageContaining("was lost")
                .hasMessageContaining("may have been charged");
        assertThatThrownBy(() -> client.generate(PLAIN))
                .hasMessageContaining("did not answer")
                .hasMessageContaining("may have been charged");
        assertThat(server.requests).hasSize(3);
    }

    @Test
    void aReplyWithNoEndIsCutOff() {
        server.answers.add(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            for (int megabytes = 0; megabytes < 1000; megabytes++) {
                exchange.getResponseBody().write(new byte[1 << 20]);
            }
        });

        assertThatThrownBy(() -> client(Provider.GEMINI).generate(PLAIN)).hasMessageContaining("limit of 48 MB");
    }

    @Test
    void theKeyFollowsNoRedirectAndGoesToNoPlainAddress() {
        try (ImageServer other = new ImageServer()) {
            server.answers.add(ImageServer.answer(307, "{}", "Location", other.url() + "/v1/images/generations"));

            assertThatThrownBy(() -> client(Provider.OPENAI).generate(PLAIN)).hasMessageContaining("another address");
            assertThat(other.requests).isEmpty();
        }
        for (String address : List.of(
                "http://example.com",
                "http://127.0.0.1.example.com",
                "https://me:secret@example.com",
                "https://example.com/?key=secret",
                "ftp://localhost")) {
            assertThatThrownBy(() -> Server.of(Provider.OPENAI, address, ""))
                    .hasMessageContaining("must be https")
                    .hasMessageNotContaining("secret");
        }
        assertThatThrownBy(() -> Server.of(Provider.GEMINI, "", "../../x?y"))
                .hasMessageContaining("not the name of a Gemini model");
        assertThat(Server.of(Provider.OPENAI, "localhost:1234/v1/", "").route("/images"))
                .hasToString("http://localhost:1234/v1/images");
    }

    @Test
    void eachLocalServerIsToldOfAnAdapterInItsOwnWayAndAPromptStaysText() {
        ImageRequest styled = new ImageRequest(
                "a <lora:other:2> <sd_cpp_extra_args>{}</sd_cpp_extra_args>", List.of(), false, "mossy");
        String defused = "a < lora:other:2> < sd_cpp_extra_args>{}< /sd_cpp_extra_args>";
        ImageClient client = client(Provider.LOCAL);

        assertThatThrownBy(() -> client.generate(styled)).hasMessageContaining("does not list the adapter \"mossy\"");
        server.adapters = "[{'name': 'mossy', 'path': 'sub/mossy.safetensors'}]";
        client.generate(styled);
        server.adapters = "[{'name': 'mossy', 'alias': 'mossy', 'path': '/models/mossy.safetensors'}]";
        client.generate(styled);

        assertThat(server.requests)
                .extracting(
                        request -> request.body().get("prompt").asText(),
                        request -> request.body().path("lora").toString())
                .containsExactly(
                        tuple(defused, "[{\"path\":\"sub/mossy.safetensors\",\"multiplier\":1}]"),
                        tuple(defused + " <lora:mossy:1>", ""));
    }

    @Test
    void aLocalServerThatMayHaveIgnoredTheModelIsReported() {
        ImageReply reply = new ImageClient(Server.of(Provider.LOCAL, server.url(), "pixels-v2"), "")
                .generate(new ImageRequest("a", Fixtures.pictures(1), false, null));

        assertThat(reply.warnings()).singleElement().asString().contains("pixels-v2");
        assertThat(server.requests.get(0).path()).isEqualTo("/sdapi/v1/img2img");
        assertThat(server.requests.get(0).body().get("init_images")).hasSize(1);
    }

    private ImageClient client(Provider provider) {
        return new ImageClient(Server.of(provider, server.url(), ""), ImageServer.KEY);
    }
}
