package spritestage.atproto;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import spritestage.io.files.Digests;

/** The bytes of a blob, and the reference by which a record points to them. */
public final class Blob {
    /** CID version 1, the raw codec, and a SHA-256 of 32 bytes. */
    private static final byte[] CID_PREFIX = {0x01, 0x55, 0x12, 0x20};

    private static final String BASE_32 = "abcdefghijklmnopqrstuvwxyz234567";

    private final byte[] bytes;
    private final BlobRef ref;

    private Blob(byte[] bytes, String mimeType) {
        this.bytes = bytes;
        this.ref = new BlobRef(cidOf(bytes), mimeType, bytes.length);
    }

    public static Blob of(byte[] bytes, String mimeType) {
        return new Blob(bytes.clone(), mimeType);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    public int size() {
        return bytes.length;
    }

    public BlobRef ref() {
        return ref;
    }

    private static String cidOf(byte[] content) {
        byte[] cid = ByteBuffer.allocate(36)
                .put(CID_PREFIX)
                .put(Digests.sha256().digest(content))
                .array();
        // 288 bits and 2 of padding make 58 digits.
        String digits = new BigInteger(1, cid).shiftLeft(2).toString(32);
        StringBuilder text = new StringBuilder("b").append("a".repeat(58 - digits.length()));
        digits.chars().forEach(digit -> text.append(BASE_32.charAt(Character.digit(digit, 32))));
        return text.toString();
    }
}
