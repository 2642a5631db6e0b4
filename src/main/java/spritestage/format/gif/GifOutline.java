package spritestage.format.gif;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import spritestage.io.files.BoundedFiles;

/**
 * What a walk over a GIF's blocks finds. The JDK's decoder passes over a last frame that is cut short without a word.
 *
 * @param frames how many frames are whole
 * @param ends whether the file's closing byte follows them
 * @param plays how often it plays, or 0 for ever
 */
record GifOutline(int frames, boolean ends, int plays) {
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int APPLICATION = 0xff;

    static GifOutline of(Path file) throws IOException {
        int frames = 0;
        int plays = 1;
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(BoundedFiles.open(file)))) {
            in.skipNBytes(10);
            in.skipNBytes(paletteLength(in.readUnsignedByte()) + 2);
            while (true) {
                int block = in.readUnsignedByte();
                if (block == IMAGE) {
                    in.skipNBytes(8);
                    in.skipNBytes(paletteLength(in.readUnsignedByte()) + 1);
                    skipData(in);
                    frames++;
                } else if (block == EXTENSION) {
                    if (in.readUnsignedByte() == APPLICATION) {
                        plays = playsIn(in, plays);
                    } else {
                        skipData(in);
                    }
                } else {
                    return new GifOutline(frames, block == TRAILER, plays);
                }
            }
        } catch (EOFException cutShort) {
            return new GifOutline(frames, false, plays);
        }
    }

    /** Netscape's extension counts the times that the animation is repeated. */
    private static int playsIn(DataInputStream in, int otherwise) throws IOException {
        int plays = otherwise;
        String application = null;
        for (int length = in.readUnsignedByte(); length > 0; length = in.readUnsignedByte()) {
            byte[] data = in.readNBytes(length);
            if (application == null) {
                application = new String(data, ISO_8859_1);
            } else if (application.matches("NETSCAPE2\\.0|ANIMEXTS1\\.0") && data.length == 3 && data[0] == 1) {
                int repeats = Byte.toUnsignedInt(data[1]) | Byte.toUnsignedInt(data[2]) << 8;
                plays = repeats == 0 ? 0 : repeats + 1;
            }
        }
        return plays;
    }

    private static long paletteLength(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3L << ((flags & 7) + 1);
    }

    private static void skipData(DataInputStream in) throws IOException {
        for (int length = in.readUnsignedByte(); length > 0; length = in.readUnsignedByte()) {
            in.skipNBytes(length);
        }
    }
}
