package spritestage.pixels;

import static java.util.Objects.requireNonNull;

import ar.com.hjg.pngj.IImageLine;
import ar.com.hjg.pngj.IImageLineSet;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngjInputException;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import ar.com.hjg.pngj.chunks.PngMetadata;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import spritestage.message.Progress;

/** Turns the unfiltered rows that PNGJ yields straight into ARGB, with no copy of the image in between. */
final class PngDecoder implements IImageLine {
    private static final int ROWS_PER_REPORT = 128;
    private static final int NO_KEY = -1;

    private final PngReader reader;
    private final ImageInfo info;
    private final Progress progress;
    private final int[] argb;
    private int[] palette = {};
    private long transparentSamples = NO_KEY;
    private int row;
    private long pixelsRead;

    PngDecoder(InputStream in, Progress progress) {
        this.reader = new PngReader(in, false);
        this.info = reader.imgInfo;
        this.progress = progress;
        this.argb = new int[info.cols * info.rows];
    }

    Pixels decode() {
        reader.setMaxTotalBytesRead(0);
        reader.setChunksToSkip(
                "iCCP", "zTXt", "iTXt", "tEXt", "sPLT", "hIST", "bKGD", "sBIT", "tIME", "pHYs", "gAMA", "cHRM", "sRGB",
                "fdAT", "fcTL", "acTL", "oFFs");
        readColours(reader.getMetadata());
        reader.setLineSetFactory((imageInfo, single, lines, offset, step) -> new Rows());
        reader.readRows();
        if (pixelsRead != argb.length) {
            throw new PngjInputException("rows are missing");
        }
        return Pixels.adoptClean(info.cols, info.rows, argb);
    }

    private void readColours(PngMetadata metadata) {
        PngChunkTRNS transparency = metadata.getTRNS();
        if (info.indexed) {
            PngChunkPLTE colours = requireNonNull(metadata.getPLTE());
            int[] alphas = transparency == null ? new int[0] : transparency.getPalletteAlpha();
            palette = new int[256];
            for (int i = 0; i < palette.length; i++) {
                // Browsers show an index past the palette as black.
                palette[i] = (i < alphas.length ? alphas[i] : 0xff) << 24
                        | (i < colours.getNentries() ? colours.getEntry(i) : 0);
            }
        } else if (transparency != null && !info.alpha) {
            int[] key = info.greyscale
                    ? new int[] {transparency.getGray(), transparency.getGray(), transparency.getGray()}
                    : transparency.getRGB();
            transparentSamples = pack(key[0], key[1], key[2]);
        }
    }

    /** Takes one row of one interlace pass. Its bytes start at index 1, after the filter's. */
    @Override
    public void readFromPngRaw(byte[] raw, int length, int firstColumn, int columnStep) {
        int start = row * info.cols;
        int count = (info.cols - firstColumn + columnStep - 1) / columnStep;
        if (info.channels == 4 && info.bitDepth == 8 && columnStep == 1) {
            ByteBuffer.wrap(raw, 1, 4 * count)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .get(argb, start, count);
            for (int i = start; i < start + count; i++) {
                argb[i] = Pixels.clean(Argb.withRedAndBlueSwapped(argb[i]));
            }
        } else {
            for (int i = 0; i < count; i++) {
                argb[start + firstColumn + i * columnStep] = Pixels.clean(colour(raw, i * info.channels));
            }
        }
        pixelsRead += count;
        if (row % ROWS_PER_REPORT == 0) {
            progress.report("Reading the image", pixelsRead, argb.length);
        }
    }

    @Override
    public void endReadFromPngRaw() {
        // Each row is complete as soon as it is read.
    }

    @Override
    public void writeToPngRaw(byte[] raw) {
        throw new UnsupportedOperationException("A decoder only reads");
    }

    private int colour(byte[] raw, int first) {
        int red = sample(raw, first);
        if (info.indexed) {
            return palette[red];
        }
        int green = info.greyscale ? red : sample(raw, first + 1);
        int blue = info.greyscale ? red : sample(raw, first + 2);
        if (pack(red, green, blue) == transparentSamples) {
            return 0;
        }
        int alpha = info.alpha ? toByte(sample(raw, first + info.channels - 1)) : 0xff;
        return Argb.of(alpha, toByte(red), toByte(green), toByte(blue));
    }

    private int sample(byte[] raw, int index) {
        int depth = info.bitDepth;
        if (depth == 16) {
            return (raw[1 + 2 * index] & 0xff) << 8 | (raw[2 + 2 * index] & 0xff);
        }
        int bit = index * depth;
        return raw[1 + bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1);
    }

    private int toByte(int sample) {
        return info.bitDepth >= 8 ? sample >> (info.bitDepth - 8) : sample * 255 / ((1 << info.bitDepth) - 1);
    }

    private static long pack(long red, long green, long blue) {
        return red << 32 | green << 16 | blue;
    }

    /** Answers each of PNGJ's requests for a line with the decoder itself, aimed at that row. */
    private final class Rows implements IImageLineSet<IImageLine> {
        @Override
        public IImageLine getImageLine(int number) {
            row = number;
            return PngDecoder.this;
        }

        @Override
        public boolean hasImageLine(int number) {
            return number >= 0 && number < info.rows;
        }

        @Override
        public int size() {
            return info.rows;
        }
    }
}
