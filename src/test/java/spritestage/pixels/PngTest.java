package spritestage.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PngTest {
    @Property(seed = "1")
    void anyPixelsReadBackTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        Pixels image = Pixels.paint(1 + random.nextInt(20), 1 + random.nextInt(20), (x, y) -> random.nextInt());
        assertThat(Png.decode("image", Png.encode(image))).isEqualTo(image);
    }

    @Example
    void greysAreTakenAsStoredAndSixteenBitsByTheirHighByte() throws IOException {
        assertThat(decode(grey(BufferedImage.TYPE_BYTE_GRAY, 0x80), false).at(0, 0))
                .isEqualTo(0xff808080);
        assertThat(decode(grey(BufferedImage.TYPE_USHORT_GRAY, 0x80ff), false).at(0, 0))
                .isEqualTo(0xff808080);
    }

    @Example
    void anInterlacedPaletteOfTwoBitsKeepsItsTransparency() throws IOException {
        int[] colours = {0, 0xffff0000, 0x8000ff00, 0xff0000ff};
        BufferedImage image = new BufferedImage(
                11,
                9,
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(2, 4, colours, 0, true, -1, DataBuffer.TYPE_BYTE));
        IntStream.range(0, 99).forEach(i -> image.getRaster().setSample(i % 11, i / 11, 0, i * i / 3 % 4));
        assertThat(decode(image, true))
                .isEqualTo(
                        Pixels.paint(11, 9, (x, y) -> colours[image.getRaster().getSample(x, y, 0)]));
    }

    private static BufferedImage grey(int type, int sample) {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.getRaster().setSample(0, 0, 0, sample);
        return image;
    }

    private static Pixels decode(BufferedImage image, boolean interlaced) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return Png.decode("image", bytes.toByteArray());
    }

    @Property(seed = "2", tries = 4)
    void aLargeImageReadsBackTheSameInImageIoToo(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int mask = seed % 2 == 0 ? -1 : 0xff000003;
        Pixels image =
                Pixels.paint(1000 + random.nextInt(99), 1050 + random.nextInt(99), (x, y) -> random.nextInt() & mask);

        byte[] png = Png.encode(image);

        assertThat(Png.decode("large", png)).isEqualTo(image);
        assertThat(ImageIO.read(new ByteArrayInputStream(png))
                        .getRGB(0, 0, image.width(), image.height(), null, 0, image.width()))
                .isEqualTo(IntStream.range(0, image.width() * image.height())
                        .map(image.buffer()::get)
                        .toArray());
        // The data follows the signature, the header chunk, and its own length and type. Inflating all of it checks its
        // sum.
        assertThat(new InflaterInputStream(new ByteArrayInputStream(png, 41, png.length - 41)).readAllBytes())
                .hasSize((1 + 4 * image.width()) * image.height());
    }

    @Test
    void aChangedByteAmongThePixelsIsFound() {
        Random random = new Random(1);
        byte[] png = Png.encode(Pixels.paint(40, 40, (x, y) -> random.nextInt()));
        png[png.length / 2] ^= 1;

        assertThatThrownBy(() -> Png.decode("noise.png", png)).hasMessageContaining("damaged");
    }
}
