package spritestage.pixels;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Bytes whose end cannot be ignored. The WebP decoder takes what lies past the end for zeros, for as many pixels as a damaged header claims. */
final class EndingImageInput extends MemoryCacheImageInputStream {
    /** A decoder that reads ahead passes the end of a whole file a few times. */
    private static final int MOST_OVERRUNS = 256;

    private int overruns;

    EndingImageInput(byte[] bytes) {
        super(new ByteArrayInputStream(bytes));
    }

    @Override
    public int read() throws IOException {
        return counted(super.read());
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return counted(super.read(into, offset, length));
    }

    private int counted(int result) throws IOException {
        if (result < 0 && ++overruns > MOST_OVERRUNS) {
            throw new IOException("it ends before its pixels do");
        }
        return result;
    }
}
