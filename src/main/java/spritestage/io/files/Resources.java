package spritestage.io.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;

/** Files that ship inside the program. */
public final class Resources {
    private Resources() {}

    public static URL url(String path) {
        return requireNonNull(Resources.class.getResource("/" + path), path);
    }

    public static byte[] bytes(String path) {
        try (InputStream in = url(path).openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
