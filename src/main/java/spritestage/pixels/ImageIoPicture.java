package spritestage.pixels;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** A picture that an ImageIO plug-in decodes. Its samples are taken as stored, as a PNG's are. */
record ImageIoPicture(Path file, PictureFormat format) {
    /** Exif numbers the eight ways to turn and mirror a photograph. From this one on, the sides change places. */
    private static final int FIRST_SIDEWAYS = 5;

    /** A decoder fills in what a JPEG lacks, and says so only in such a warning. */
    private static final Pattern CUT_SHORT = Pattern.compile("(?i)truncated|premature end");

    @FunctionalInterface
    private interface Input {
        ImageInputStream open() throws IOException;
    }

    @FunctionalInterface
    private interface Decoding<T> {
        T with(ImageReader decoder) throws IOException;
    }

    Rect bounds() {
        Rect stored = decode(this::open, this::storedBounds);
        return orientation() < FIRST_SIDEWAYS
                ? stored
                : new Rect(0, 0, /* width= */ stored.height(), /* height= */ stored.width());
    }

    boolean hasSeveralImages() {
        return decode(this::open, decoder -> decoder.getNumImages(true) > 1);
    }

    /** A picture that was made from this file, or from a part of it. */
    Pixels decodePart(byte[] part) {
        return decode(() -> new EndingImageInput(part), this::storedPixels);
    }

    Pixels read(Progress progress) {
        progress.report("Reading the image");
        Pixels stored = undeclaredTgaAlpha().orElseGet(() -> decode(this::open, this::storedPixels));
        return switch (orientation()) {
            case 2 -> stored.mirrored();
            case 3 -> stored.turnedClockwise().turnedClockwise();
            case 4 -> stored.turnedClockwise().turnedClockwise().mirrored();
            case 5 -> stored.turnedClockwise().mirrored();
            case 6 -> stored.turnedClockwise();
            case 7 -> stored.turnedCounterClockwise().mirrored();
            case 8 -> stored.turnedCounterClockwise();
            default -> stored;
        };
    }

    /** Many programs write a 32-bit TGA's alpha without declaring it. Those that mean none leave it zero. */
    private Optional<Pixels> undeclaredTgaAlpha() {
        byte[] header = BoundedFiles.head(file, 18);
        if (format != PictureFormat.TGA || header[16] != 32 || (header[17] & 0x0f) != 0) {
            return Optional.empty();
        }
        byte[] declared = BoundedFiles.bytes(file, Pictures.MAX_MEGABYTES);
        declared[17] |= 8;
        return Optional.of(decodePart(declared))
                .filter(image -> !image.visibleBounds(image.bounds()).isEmpty());
    }

    private Pixels storedPixels(ImageReader decoder) throws IOException {
        storedBounds(decoder);
        requireFlattened(decoder);
        List<String> warnings = new ArrayList<>();
        decoder.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = decoder.read(0);
        if (warnings.stream().anyMatch(CUT_SHORT.asPredicate())) {
            throw new IOException(warnings.toString());
        }
        return pixelsOf(image);
    }

    private Rect storedBounds(ImageReader decoder) throws IOException {
        Rect bounds = new Rect(0, 0, decoder.getWidth(0), decoder.getHeight(0));
        if (bounds.isEmpty()) {
            throw new IOException("it has no size");
        }
        ImageLimits.check(file + ": the image", bounds.width(), bounds.height());
        return bounds;
    }

    /** Photoshop can leave the flattened picture out, and writes a white one in its place. */
    private void requireFlattened(ImageReader decoder) throws IOException {
        if (format == PictureFormat.PSD) {
            IIOMetadata metadata = decoder.getImageMetadata(0);
            Element root = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
            if (root.getElementsByTagName("VersionInfo").item(0) instanceof Element version
                    && version.getAttribute("hasRealMergedData").equals("false")) {
                throw UserException.in(
                        file,
                        "holds layers, but no flattened picture. Save it with Maximize Compatibility, or export a PNG.");
            }
        }
    }

    private int orientation() {
        if (format != PictureFormat.JPEG) {
            return 1;
        }
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            for (JPEGSegment exif : JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif")) {
                InputStream data = exif.data();
                data.skipNBytes(1);
                Entry entry = new TIFFReader()
                        .read(new MemoryCacheImageInputStream(data))
                        .getEntryById(TIFF.TAG_ORIENTATION);
                if (entry != null && entry.getValue() instanceof Number number && number.intValue() <= 8) {
                    return number.intValue();
                }
            }
            return 1;
        } catch (IOException | RuntimeException damagedExif) {
            return 1; // Viewers show such a picture as it is stored.
        }
    }

    private ImageInputStream open() throws IOException {
        BoundedFiles.requireWithin(file, Pictures.MAX_MEGABYTES);
        // The WebP decoder would make up the rest of a file that is cut short.
        if (format == PictureFormat.WEBP
                && Integer.reverseBytes(
                                ByteBuffer.wrap(BoundedFiles.head(file, 8)).getInt(4))
                        > Files.size(file)) {
            throw new IOException("it is shorter than it says");
        }
        return format == PictureFormat.WEBP
                ? new EndingImageInput(BoundedFiles.bytes(file, Pictures.MAX_MEGABYTES))
                : new BufferedFileImageInputStreamSpi().createInputStreamInstance(file.toFile());
    }

    private <T> T decode(Input input, Decoding<T> decoding) {
        ImageReader decoder = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream in = input.open()) {
            decoder.setInput(in);
            return decoding.with(decoder);
        } catch (UserException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders answer some damage with an index out of bounds.
            throw new UserException(
                    file + ": the " + format.title()
                            + " is damaged, cut short or of a rare kind. Save it again, or export it as a PNG.",
                    e);
        } finally {
            decoder.dispose();
        }
    }

    /** {@code getRGB} brightens greys and applies colour profiles, so it is only for colours that are stored in another way. */
    private Pixels pixelsOf(BufferedImage image) {
        // Paint programs keep alpha in the spare byte of a 32-bit BMP, and in the second byte of a grey TGA.
        if (format == PictureFormat.BMP
                && image.getType() == BufferedImage.TYPE_INT_RGB
                && image.getRaster().getDataBuffer() instanceof DataBufferInt data
                && IntStream.of(data.getData()).anyMatch(colour -> Argb.alpha(colour) != 0)) {
            return Pixels.adopt(image.getWidth(), image.getHeight(), data.getData());
        }
        if (format == PictureFormat.TGA && image.getType() == BufferedImage.TYPE_USHORT_GRAY) {
            return Pixels.paint(image.getWidth(), image.getHeight(), (x, y) -> {
                int sample = image.getRaster().getSample(x, y, 0);
                return sample >> 8 << 24 | (sample & 0xff) * 0x010101;
            });
        }
        image.coerceData(false);
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        if (model instanceof IndexColorModel
                || (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY)
                || model.getTransferType() == DataBuffer.TYPE_FLOAT
                || model.getComponentSize(0) > 16) {
            return Pixels.paint(image.getWidth(), image.getHeight(), image::getRGB);
        }
        Raster raster = image.getRaster();
        int[] samples = new int[raster.getNumBands()];
        int colours = model.getNumColorComponents();
        IntUnaryOperator band = index -> toByte(samples[index], model.getComponentSize(index));
        return Pixels.paint(image.getWidth(), image.getHeight(), (x, y) -> {
            raster.getPixel(x, y, samples);
            return Argb.of(
                    model.hasAlpha() ? band.applyAsInt(colours) : 0xff,
                    band.applyAsInt(0),
                    band.applyAsInt(1 % colours),
                    band.applyAsInt(2 % colours));
        });
    }

    private static int toByte(int sample, int bits) {
        int most = (1 << bits) - 1;
        return bits >= 8 ? sample >> (bits - 8) : (sample * 255 + most / 2) / most;
    }
}
