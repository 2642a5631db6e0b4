package spritestage.pixels;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes an animated GIF, one picture at a time. */
public final class GifWriter {

    /** Browsers slow down any shorter delay. */
    private static final int SHORTEST_DELAY = 2;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final boolean loops;
    private @Nullable GifPalette palette;
    private double elapsedMs;
    private long writtenHundredths;

    public GifWriter(boolean loops) {
        this.loops = loops;
        writer.setOutput(stream);
    }

    /** Whether the picture fits a palette, and has no pixel that is partly clear. */
    public static boolean holdsExactly(Pixels picture) {
        int[] colours = IntStream.range(0, picture.buffer().limit())
                .map(picture.buffer()::get)
                .filter(colour -> colour != 0)
                .distinct()
                .limit(GifPalette.MAX_COLOURS + 1L)
                .toArray();
        return colours.length <= GifPalette.MAX_COLOURS
                && Arrays.stream(colours).allMatch(colour -> Argb.alpha(colour) == 0xff);
    }

    /** Delays are hundredths of a second. Each one's rounding error is carried to the next, so the total stays right. */
    public void add(Pixels picture, double ms) {
        boolean first = writtenHundredths == 0;
        elapsedMs += ms;
        long delay = Math.min(0xffff, Math.max(SHORTEST_DELAY, Math.round(elapsedMs / 10) - writtenHundredths));
        writtenHundredths += delay;
        try {
            if (first) {
                writer.prepareWriteSequence(null);
            }
            BufferedImage image = indexed(picture);
            ImageWriteParam progressiveOff = writer.getDefaultWriteParam();
            progressiveOff.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.writeToSequence(new IIOImage(image, null, metadata(image, delay, first && loops)), progressiveOff);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] finish() {
        try (stream) {
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private IIOMetadata metadata(BufferedImage image, long delay, boolean withLoop) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "restoreToBackgroundColor",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", "0",
                        "delayTime", Long.toString(delay))));
        if (withLoop) {
            IIOMetadataNode forever =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            forever.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forever);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    private BufferedImage indexed(Pixels picture) {
        palette = GifPalette.of(picture, palette);
        int[] table = palette.table();
        IndexColorModel model = new IndexColorModel(8, table.length, table, 0, false, 0, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), palette.indices(picture));
        return image;
    }
}
