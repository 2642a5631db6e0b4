package spritestage.testing;

import static java.awt.RenderingHints.KEY_INTERPOLATION;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** What generators and other programs do to pixel art. Only {@link #enlarged} and {@link #drifted} keep transparency. */
public final class Harm {
    public static final int WHITE = 0xffffffff;
    public static final int MAGENTA = 0xffff00ff;

    private Harm() {}

    public static Pixels padded(Pixels art, int margin) {
        return art.crop(art.bounds().grown(margin));
    }

    public static Pixels enlarged(Pixels art, double factor) {
        return Pixels.paint(
                (int) (art.width() * factor),
                (int) (art.height() * factor),
                (x, y) -> art.at((int) ((x + 0.5) / factor), (int) ((y + 0.5) / factor)));
    }

    /** Enlarged with cells whose sizes wander by a tenth. */
    public static Pixels drifted(Pixels art, double factor, Random random) {
        int[] columns = driftingCells(art.width(), factor, random);
        int[] rows = driftingCells(art.height(), factor, random);
        return Pixels.paint(columns.length, rows.length, (x, y) -> art.at(columns[x], rows[y]));
    }

    /** Enlarged by Java 2D, with one of its interpolation hints. */
    public static Pixels interpolated(Pixels art, double factor, Object hint) {
        BufferedImage large = new BufferedImage(
                (int) (art.width() * factor), (int) (art.height() * factor), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = large.createGraphics();
        graphics.setRenderingHint(KEY_INTERPOLATION, hint);
        graphics.drawImage(image(art), 0, 0, large.getWidth(), large.getHeight(), null);
        graphics.dispose();
        return pixels(large);
    }

    public static Pixels on(Pixels art, int backdrop) {
        return art.mapped(colour -> Argb.over(colour, backdrop));
    }

    public static Pixels onCheckerboard(Pixels art, int square) {
        return Pixels.paint(
                art.width(),
                art.height(),
                (x, y) -> Argb.over(art.at(x, y), (x / square + y / square) % 2 == 0 ? WHITE : 0xffcccccc));
    }

    public static Pixels noisy(Pixels picture, double sigma, Random random) {
        return picture.mapped(colour -> colourOf(shift -> (colour >> shift & 0xff) + sigma * random.nextGaussian()));
    }

    public static Pixels blurred(Pixels picture, double sigma) {
        int reach = (int) Math.ceil(3 * sigma);
        double[] weights = IntStream.rangeClosed(-reach, reach)
                .mapToDouble(i -> Math.exp(-i * i / (2 * sigma * sigma)))
                .toArray();
        return transposedBlur(transposedBlur(picture, weights), weights);
    }

    public static byte[] jpeg(Pixels picture, int quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality / 100f);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image(picture), null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    public static Pixels compressed(Pixels picture, int quality) {
        try {
            return pixels(ImageIO.read(new ByteArrayInputStream(jpeg(picture, quality))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether art came back at its exact size, with 95% of the pixels that show in either within 24 levels of the truth. */
    public static boolean isUndone(Pixels truth, Pixels result) {
        if (!truth.bounds().equals(result.bounds())) {
            return false;
        }
        int shown = 0;
        int right = 0;
        for (int y = 0; y < truth.height(); y++) {
            for (int x = 0; x < truth.width(); x++) {
                int wanted = truth.at(x, y);
                int found = result.at(x, y);
                if (wanted != 0 || found != 0) {
                    shown++;
                    right += IntStream.of(0, 8, 16, 24)
                                    .allMatch(
                                            shift -> Math.abs((wanted >> shift & 0xff) - (found >> shift & 0xff)) <= 24)
                            ? 1
                            : 0;
                }
            }
        }
        return right >= 0.95 * shown;
    }

    private static int[] driftingCells(int count, double factor, Random random) {
        double phase = random.nextDouble(7);
        IntStream.Builder cells = IntStream.builder();
        double end = 0;
        int place = 0;
        for (int cell = 0; cell < count; cell++) {
            end += factor * (1 + 0.07 * Math.sin(phase + cell / 4.0) + random.nextDouble(-0.04, 0.04));
            for (; place + 0.5 < end; place++) {
                cells.add(cell);
            }
        }
        return cells.build().toArray();
    }

    private static Pixels transposedBlur(Pixels picture, double[] weights) {
        double total = Arrays.stream(weights).sum();
        return Pixels.paint(
                /* width= */ picture.height(),
                /* height= */ picture.width(),
                (row, column) -> colourOf(shift -> {
                    double sum = 0;
                    for (int i = 0; i < weights.length; i++) {
                        int x = Math.max(0, Math.min(picture.width() - 1, column + i - weights.length / 2));
                        sum += weights[i] * (picture.at(x, row) >> shift & 0xff);
                    }
                    return sum / total;
                }));
    }

    private static int colourOf(IntToDoubleFunction levelAtShift) {
        int colour = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= (int) Math.max(0, Math.min(0xff, Math.round(levelAtShift.applyAsDouble(shift)))) << shift;
        }
        return colour;
    }

    private static BufferedImage image(Pixels picture) {
        int[] argb = new int[picture.width() * picture.height()];
        picture.buffer().get(argb);
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width(), picture.height(), argb, 0, picture.width());
        return image;
    }

    private static Pixels pixels(BufferedImage image) {
        return Pixels.paint(image.getWidth(), image.getHeight(), image::getRGB);
    }
}
