package spritestage.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
public final class Encodings {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private Encodings() {}

    public static String decode(byte[] bytes) {
        return decode(bytes, WINDOWS);
    }

    /** With another encoding than Windows-1252 for bytes that are not Unicode. */
    public static String decode(byte[] bytes, Charset otherwise) {
        Charset charset = guess(bytes);
        String text = new String(bytes, charset);
        if (charset.equals(UTF_8) && text.indexOf('\uFFFD') >= 0 && !isUtf8(bytes)) {
            return new String(bytes, otherwise);
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static Charset guess(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        int first = bytes[0] & 0xff;
        int second = bytes[1] & 0xff;
        // A data file starts with an ASCII character, so without a mark UTF-16 shows by its zero byte.
        if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }

    /** A character cut off at the very end is no fault: the bytes may be only the head of a file. */
    private static boolean isUtf8(byte[] bytes) {
        return !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), false)
                .isError();
    }
}
