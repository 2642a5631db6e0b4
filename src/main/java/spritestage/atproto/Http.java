package spritestage.atproto;

import static java.util.Objects.requireNonNullElse;

import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import spritestage.message.Progress;

/** HTTP in which every reply has a size limit and a time limit, and every redirect is checked. */
public final class Http {
    public static final int SMALL_REPLY = 2 << 20;

    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
    /** A request that carries a file, either way, gets this many times as long. */
    private static final int FILE_PATIENCE = 4;
    /** How long a cancel waits for the reply to a write, which says whether the write happened. A file is not waited for. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final int MOST_REDIRECTS = 3;

    private static final int PROXY_WANTS_PASSWORD = 407;

    private final ProxySelector proxies = ProxySelector.getDefault();
    // Java 17's attempt to upgrade to HTTP/2 fails against a PDS on plain http.
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .proxy(proxies)
            .sslContext(TrustedCertificates.CONTEXT)
            .build();
    private final Network network;
    private final Duration timeout;
    private final Clock clock;

    public Http(Network network) {
        this(network, USUAL_TIMEOUT, Clock.systemUTC());
    }

    public Http(Network network, Duration timeout, Clock clock) {
        this.network = network;
        this.timeout = timeout;
        this.clock = clock;
    }

    public Network network() {
        return network;
    }

    /** The time by this computer's clock. */
    public Instant now() {
        return clock.instant();
    }

    /** Checks an address that came from a server rather than from the person. */
    URI discovered(String address) {
        return Addresses.discovered(address, Addresses.isLoopback(network.plc()));
    }

    /** Checks an address that a PDS or an entryway leads to. One that the person named may lead to its own host. */
    public URI namedByPds(String address) {
        URI given = network.pds();
        return given != null && Addresses.isSameMachine(given, address)
                ? Addresses.given(address)
                : discovered(address);
    }

    /** Follows redirects. It sends no credentials, so none can be passed on. */
    public HttpResponse<byte[]> get(URI uri, int maxBytes) {
        HttpResponse<byte[]> reply = send(HttpRequest.newBuilder(uri).build(), maxBytes);
        for (int hop = 0; hop < MOST_REDIRECTS && reply.statusCode() / 100 == 3; hop++) {
            String location = reply.headers().firstValue("Location").orElse("");
            String origin = reply.uri().getScheme() + "://" + reply.uri().getRawAuthority();
            reply = send(
                    HttpRequest.newBuilder(discovered(location.startsWith("/") ? origin + location : location))
                            .build(),
                    maxBytes);
        }
        return reply;
    }

    /** Never follows a redirect. */
    public HttpResponse<byte[]> post(Post post) {
        return post(post, SMALL_REPLY);
    }

    public HttpResponse<byte[]> post(Post post, int maxBytes) {
        HttpRequest.Builder request = HttpRequest.newBuilder(post.uri()).POST(post.body());
        post.headers().forEach(request::header);
        return send(request.build(), maxBytes);
    }

    private HttpResponse<byte[]> send(HttpRequest request, int maxBytes) {
        Progress.stopIfCancelled();
        Route route = Route.to(request.uri(), proxies);
        long sent = request.bodyPublisher()
                .map(HttpRequest.BodyPublisher::contentLength)
                .orElse(0L);
        Duration limit =
                maxBytes > SMALL_REPLY || sent > SMALL_REPLY / 8 ? timeout.multipliedBy(FILE_PATIENCE) : timeout;
        HttpRequest.Builder full =
                HttpRequest.newBuilder(request, (name, value) -> true).header("User-Agent", "SpriteStage");
        if (route.proxy() instanceof Proxies.WithPassword proxy) {
            // The client gives this header to the proxy alone.
            full.header("Proxy-Authorization", proxy.authorization());
        }
        CompletableFuture<HttpResponse<byte[]>> reply =
                client.sendAsync(full.build(), info -> new LimitedBody(maxBytes));
        try {
            HttpResponse<byte[]> answer = reply.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (answer.statusCode() == PROXY_WANTS_PASSWORD && route.isProxied()) {
                throw route.proxyWantsPassword();
            }
            return answer;
        } catch (TimeoutException e) {
            throw route.timedOut(limit, e);
        } catch (InterruptedException e) {
            return afterCancel(
                    reply, request.method().equals("POST") && maxBytes <= SMALL_REPLY ? GRACE : Duration.ZERO);
        } catch (ExecutionException e) {
            throw route.explain(requireNonNullElse(e.getCause(), e));
        } finally {
            reply.cancel(true);
        }
    }

    /** Waits briefly for the reply. The thread stays interrupted, so the caller handles the reply and then stops. */
    private static HttpResponse<byte[]> afterCancel(CompletableFuture<HttpResponse<byte[]>> reply, Duration grace) {
        try {
            return reply.get(grace.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | InterruptedException | ExecutionException e) {
            throw new CancellationException();
        } finally {
            Thread.currentThread().interrupt();
        }
    }
}
