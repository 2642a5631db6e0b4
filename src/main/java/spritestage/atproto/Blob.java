package spritestage.atproto;

import java.nio.ByteBuffer;
import java.util.Locale;
import org.apache.commons.codec.binary.Base32;
import spritestage.io.files.Digests;

/** The bytes of a blob, and the reference by which a record points to them. */
public final class Blob {
    /** CID version 1, the raw codec, and a SHA-256 of 32 bytes. */
    private static final byte[] CID_PREFIX = {0x01, 0x55, 0x12, 0x20};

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
        // The multibase prefix "b" stands for lower-case Base32 with no padding.
        return "b" + new Base32().encodeToString(cid).replace("=", "").toLowerCase(Locale.ROOT);
    }
}
