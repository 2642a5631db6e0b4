package spritestage.atproto;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import spritestage.atproto.AtprotoException.Kind;
import spritestage.io.json.Json;
import spritestage.message.Text;

/** Puts a server's refusals into plain words. The server's own message is quoted. */
public final class Refusals {
    private static final Duration UNSTATED_WAIT = Duration.ofMinutes(5);

    private Refusals() {}

    static AtprotoException of(HttpResponse<byte[]> reply) {
        ifBusy(reply);
        JsonNode body = Json.parseOrMissing(reply.body());
        String host = reply.uri().getAuthority();
        String error = body.path("message").asText().equals("Blob not found")
                ? "BlobNotFound"
                : body.path("error").asText();
        return switch (error) {
            case "RecordNotFound", "BlobNotFound" ->
                new AtprotoException(
                        Kind.NOT_FOUND,
                        host + " does not have a file that the record needs" + said(reply)
                                + ". Try again, or drop the emotes if it is one of theirs.",
                        null);
            case "InvalidSwap" -> changedMeanwhile();
            case "ExpiredToken", "InvalidToken", "invalid_token" -> expired();
            case "AuthFactorTokenRequired" ->
                new AtprotoException(
                        Kind.NEEDS_CODE,
                        "This account uses two-factor sign-in, and its server has emailed you a code.",
                        null);
            case "AuthenticationRequired" ->
                AtprotoException.refused(
                        host
                                + " did not accept that account and password. Check the handle, and use an app password from the account's settings.");
            case "ScopeMissingError" ->
                AtprotoException.refused(
                        "The browser sign-in does not allow this" + said(reply) + ". Use an app password for it.");
            case "AccountDeactivated", "RepoDeactivated" -> inactive(reply.uri(), true);
            case "AccountTakedown", "RepoTakendown", "RepoSuspended" -> inactive(reply.uri(), false);
            default ->
                AtprotoException.refused(
                        reply.statusCode() == 413
                                ? "The image is larger than " + host
                                        + " accepts. Use the standard layout, or fewer or smaller frames."
                                : host + " refused the request" + said(reply)
                                        + ". Check the account and the server's address.");
        };
    }

    /** Throws for the statuses that mean the same from any server: too many requests, or a fault of its own. */
    public static void ifBusy(HttpResponse<byte[]> reply) {
        String host = reply.uri().getAuthority();
        if (reply.statusCode() == 429) {
            Optional<Duration> wait = askedWait(reply);
            String when = wait.map(time -> time.toMinutes() < 2
                            ? Text.count(time.toSeconds(), "second")
                            : Text.count(time.plusSeconds(59).toMinutes(), "minute"))
                    .orElse("a few minutes");
            throw new AtprotoException(
                    Kind.RATE_LIMITED,
                    host + " has had too many requests. Try again in " + when + ".",
                    null,
                    wait.orElse(UNSTATED_WAIT));
        }
        if (reply.statusCode() >= 500) {
            throw new AtprotoException(
                    Kind.SERVER_FAULT, host + " had a fault of its own" + said(reply) + ". Try again later.", null);
        }
    }

    /** The status and the server's own words, in brackets. */
    public static String said(HttpResponse<byte[]> reply) {
        JsonNode body = Json.parseOrMissing(reply.body());
        String words = Stream.of("message", "error_description", "error")
                .map(field -> body.path(field).asText())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(text -> " " + Text.quote(text))
                .orElse("");
        return " (" + reply.statusCode() + words + ")";
    }

    public static AtprotoException nonsense(URI server) {
        return new AtprotoException(
                Kind.NONSENSE,
                server.getAuthority() + " did not answer as a PDS does. Check the server's address.",
                null);
    }

    public static AtprotoException expired() {
        return new AtprotoException(Kind.EXPIRED, "The sign-in has expired or was revoked. Sign in again.", null);
    }

    public static AtprotoException changedMeanwhile() {
        return new AtprotoException(
                Kind.CHANGED_MEANWHILE, "Another app changed the record meanwhile, so nothing was written.", null);
    }

    static AtprotoException inactive(URI server, boolean byItsOwner) {
        return AtprotoException.refused(
                byItsOwner
                        ? "The account is deactivated. Reactivate it with its provider, then try again."
                        : server.getAuthority() + " has suspended the account. Ask its operator.");
    }

    private static Optional<Duration> askedWait(HttpResponse<byte[]> reply) {
        Function<String, Optional<Long>> number = header -> reply.headers()
                .firstValue(header)
                .filter(text -> text.matches("\\d{1,11}"))
                .map(Long::valueOf);
        return number.apply("Retry-After")
                .or(() -> number.apply("RateLimit-Reset")
                        .map(epoch -> epoch - Instant.now().getEpochSecond()))
                .map(seconds -> Duration.ofSeconds(Math.max(1, seconds)));
    }
}
