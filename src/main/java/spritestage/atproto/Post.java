package spritestage.atproto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A POST that can be sent again, with other credentials. */
public record Post(URI uri, HttpRequest.BodyPublisher body, Map<String, String> headers) {
    public static Post of(URI uri, byte[] content, String contentType) {
        return new Post(
                uri,
                HttpRequest.BodyPublishers.ofByteArray(content),
                content.length == 0 ? Map.of() : Map.of("Content-Type", contentType));
    }

    public static Post form(URI uri, Map<String, String> fields) {
        return of(uri, encode(fields).getBytes(UTF_8), "application/x-www-form-urlencoded");
    }

    /** Fields as a form or a query holds them. */
    public static String encode(Map<String, String> fields) {
        return new TreeMap<>(fields)
                .entrySet().stream()
                        .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                        .collect(Collectors.joining("&"));
    }

    public Post with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Post(uri, body, more);
    }

    /** Leaves out the headers, which hold tokens. */
    @Override
    public String toString() {
        return "POST " + uri;
    }
}
