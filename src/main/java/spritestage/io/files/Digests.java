package spritestage.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import spritestage.message.Progress;

/** The one hash that the project uses. */
public final class Digests {
    private Digests() {}

    public static String hex(byte[] content) {
        return HexFormat.of().formatHex(sha256().digest(content));
    }

    public static String hex(String text) {
        return hex(text.getBytes(UTF_8));
    }

    /** Nothing, if there is no such file or it cannot be read. */
    public static Optional<String> ofFile(Path file) {
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(BoundedFiles.open(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
            return Optional.of(HexFormat.of().formatHex(digest.digest()));
        } catch (IOException e) {
            Progress.stopIfCancelled();
            return Optional.empty();
        }
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
