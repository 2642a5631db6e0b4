package spritestage.format.aseprite.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads little-endian fields from a stretch of the file, and refuses to run past its end. */
final class Chunk {
    private static final int READ_AHEAD = 256;

    private final RandomAccessFile in;
    private final long end;
    private final String place;
    private long position;
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    Chunk(RandomAccessFile in, long start, long end, String place) {
        this.in = in;
        this.position = start;
        this.end = end;
        this.place = place;
    }

    int unsignedByte() throws DamageException {
        return take(1).get() & 0xff;
    }

    int word() throws DamageException {
        return signedWord() & 0xffff;
    }

    int signedWord() throws DamageException {
        return take(2).getShort();
    }

    int dword() throws DamageException {
        return take(4).getInt();
    }

    /** An unsigned 32-bit number, of which no real file uses the top bit. */
    int count() throws DamageException {
        int value = dword();
        if (value < 0) {
            throw damage();
        }
        return value;
    }

    String string() throws DamageException {
        byte[] bytes = new byte[word()];
        take(bytes.length).get(bytes);
        return new String(bytes, UTF_8);
    }

    void skip(int length) throws DamageException {
        take(length).get(new byte[length]);
    }

    /** What is left of the chunk. */
    Sprite.Data rest(boolean compressed) {
        return new Sprite.Data(position, (int) (end - position), compressed);
    }

    DamageException damage() {
        return new DamageException(place);
    }

    private ByteBuffer take(int length) throws DamageException {
        if (position + length > end) {
            throw damage();
        }
        if (buffer.remaining() < length) {
            byte[] bytes = new byte[(int) Math.min(end - position, Math.max(length, READ_AHEAD))];
            try {
                in.seek(position);
                in.readFully(bytes);
            } catch (IOException e) {
                throw damage();
            }
            buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
        position += length;
        return buffer;
    }
}
