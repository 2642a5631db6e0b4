package spritestage.atproto;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import spritestage.io.Progress;
import spritestage.io.Text;

/** HTTP in which every reply has a size limit and a time limit, and every redirect is checked. */
public final class Http {
    static final int SMALL_REPLY = 2 << 20;

    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(60);
    private static final int MOST_REDIRECTS = 3;

    // Java 17's attempt to upgrade to HTTP/2 fails against a PDS on plain http.
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();
    private final Network network;
    private final Duration timeout;

    public Http(Network network) {
        this(network, USUAL_TIMEOUT);
    }

    public Http(Network network, Duration timeout) {
        this.network = network;
        this.timeout = timeout;
    }

    Network network() {
        return network;
    }

    /** Checks an address that came from a server rather than from the person. */
    URI discovered(String address) {
        return Addresses.discovered(address, Addresses.isLoopback(network.plc()));
    }

    /** Follows redirects. It sends no credentials, so none can be passed on. */
    HttpResponse<byte[]> get(URI uri, int maxBytes) {
        HttpResponse<byte[]> reply = send(HttpRequest.newBuilder(uri), maxBytes);
        for (int hop = 0; hop < MOST_REDIRECTS && reply.statusCode() / 100 == 3; hop++) {
            String location = reply.headers().firstValue("Location").orElse("");
            String origin = reply.uri().getScheme() + "://" + reply.uri().getRawAuthority();
            reply = send(
                    HttpRequest.newBuilder(discovered(location.startsWith("/") ? origin + location : location)),
                    maxBytes);
        }
        return reply;
    }

    HttpResponse<byte[]> send(HttpRequest.Builder builder, int maxBytes) {
        Progress.stopIfCancelled();
        HttpRequest request = builder.header("User-Agent", "SpriteStage").build();
        String host = request.uri().getAuthority();
        CompletableFuture<HttpResponse<byte[]>> reply = client.sendAsync(request, info -> new LimitedBody(maxBytes));
        try {
            return reply.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw unanswered(
                    host + " did not answer within " + Text.count(timeout.toSeconds(), "second") + ". Try again later.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw explain(host, requireNonNullElse(e.getCause(), e));
        } finally {
            reply.cancel(true);
        }
    }

    private static AtprotoException explain(String host, Throwable cause) {
        if (cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException) {
            return new AtprotoException(
                    AtprotoException.Kind.REFUSED,
                    host + " cannot be reached. Check your network and the server's address, then try again.",
                    cause);
        }
        if (cause instanceof javax.net.ssl.SSLHandshakeException) {
            return new AtprotoException(
                    AtprotoException.Kind.REFUSED,
                    "A secure connection to " + host
                            + " could not be made. Check its address and certificate, and this computer's clock.",
                    cause);
        }
        if (cause instanceof TooLarge) {
            return unanswered(host + " sent a far larger reply than it should. Check the server's address.", cause);
        }
        return unanswered("The connection to " + host + " was lost. Check your network, then try again.", cause);
    }

    private static AtprotoException unanswered(String message, Throwable cause) {
        return new AtprotoException(AtprotoException.Kind.UNANSWERED, message, cause);
    }

    private static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1;
    }

    private static final class LimitedBody implements HttpResponse.BodySubscriber<byte[]> {
        private final CompletableFuture<byte[]> body = new CompletableFuture<>();
        private final ByteArrayOutputStream received = new ByteArrayOutputStream();
        private final int maxBytes;
        private Flow.@Nullable Subscription subscription;

        LimitedBody(int maxBytes) {
            this.maxBytes = maxBytes;
        }

        @Override
        public CompletionStage<byte[]> getBody() {
            return body;
        }

        @Override
        public void onSubscribe(Flow.Subscription opened) {
            subscription = opened;
            opened.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(List<ByteBuffer> buffers) {
            for (ByteBuffer buffer : buffers) {
                if (buffer.remaining() > maxBytes - received.size()) {
                    body.completeExceptionally(new TooLarge());
                    requireNonNull(subscription).cancel();
                    return;
                }
                byte[] bytes = new byte[buffer.remaining()];
                buffer.get(bytes);
                received.writeBytes(bytes);
            }
        }

        @Override
        public void onError(Throwable failure) {
            body.completeExceptionally(failure);
        }

        @Override
        public void onComplete() {
            body.complete(received.toByteArray());
        }
    }
}
