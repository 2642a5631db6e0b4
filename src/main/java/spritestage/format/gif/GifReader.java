package spritestage.format.gif;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Reads each frame of a GIF as a browser shows it: drawn over what the frames before it left behind. */
public final class GifReader implements SheetReader {
    private static final int SHORTEST_DELAY_MS = 20;
    private static final int BROWSER_DELAY_MS = 100;

    @Override
    public String name() {
        return "gif";
    }

    @Override
    public boolean recognises(Probe file) {
        String start = new String(file.head(), StandardCharsets.ISO_8859_1);
        return (start.startsWith("GIF87a") || start.startsWith("GIF89a")) && !file.startsWithImageName();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        ImageReader decoder = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = new FileImageInputStream(file.path().toFile())) {
            decoder.setInput(in);
            addFrames(decoder, file.path(), sheet);
        } catch (UserException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The JDK's decoder answers some damage with an index out of bounds.
            throw new UserException(file.path() + ": the GIF is damaged or cut short. Export it again.", e);
        } finally {
            decoder.dispose();
        }
    }

    private record Patch(Rect area, int delayMs, String disposal) {}

    private static void addFrames(ImageReader decoder, Path file, SheetBuilder sheet) throws IOException {
        Element screen = element(decoder.getStreamMetadata(), "LogicalScreenDescriptor");
        Rect bounds = new Rect(0, 0, number(screen, "logicalScreenWidth"), number(screen, "logicalScreenHeight"));
        ImageLimits.check(file + ": the image", bounds.width(), bounds.height());
        int count = decoder.getNumImages(true);
        sheet.expectFrames(count);
        List<Patch> patches = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Patch patch = patch(decoder.getImageMetadata(i));
            ImageLimits.check(file + ": frame " + i, patch.area.right(), patch.area.bottom());
            patches.add(patch);
            // Browsers grow the screen to fit the first frame.
            bounds = i == 0
                    ? new Rect(
                            0,
                            0,
                            Math.max(bounds.width(), patch.area.right()),
                            Math.max(bounds.height(), patch.area.bottom()))
                    : bounds;
            sheet.expectPixels(Math.max(bounds.area(), patch.area.area()));
        }
        int[] canvas = new int[(int) bounds.area()];
        for (int i = 0; i < count; i++) {
            sheet.progress().report("Reading frames", i, count);
            Patch patch = patches.get(i);
            int[] shown = canvas.clone();
            Rect visible = patch.area.intersection(bounds);
            draw(decoder.read(i), patch.area, visible, shown, bounds.width());
            if (!patch.disposal.equals("restoreToPrevious")) {
                canvas = shown.clone();
            }
            for (int y = visible.y(); patch.disposal.equals("restoreToBackgroundColor") && y < visible.bottom(); y++) {
                Arrays.fill(canvas, y * bounds.width() + visible.x(), y * bounds.width() + visible.right(), 0);
            }
            sheet.addFrame(
                    FileNames.stem(file) + " " + i, Art.of(Pixels.adopt(bounds.width(), bounds.height(), shown)));
        }
        setDurations(patches, sheet);
    }

    private static void setDurations(List<Patch> patches, SheetBuilder sheet) {
        if (patches.size() == 1 && patches.get(0).delayMs == 0) {
            return; // A still picture has no time of its own.
        }
        List<Integer> hurried = IntStream.range(0, patches.size())
                .filter(i -> patches.get(i).delayMs < SHORTEST_DELAY_MS)
                .boxed()
                .toList();
        for (int i = 0; i < patches.size(); i++) {
            sheet.setDuration(
                    i, patches.get(i).delayMs < SHORTEST_DELAY_MS ? BROWSER_DELAY_MS : patches.get(i).delayMs);
        }
        if (!hurried.isEmpty()) {
            sheet.warn(
                    "A delay under 20 ms plays as 100 ms, as browsers play it. That affects "
                            + Text.count(hurried.size(), "frame") + ".",
                    sheet.at(hurried.get(0)));
        }
    }

    private static void draw(BufferedImage image, Rect area, Rect visible, int[] canvas, int width) {
        ColorModel palette = image.getColorModel();
        int[] indices = new int[visible.width()];
        for (int y = visible.y(); y < visible.bottom(); y++) {
            image.getRaster().getSamples(visible.x() - area.x(), y - area.y(), indices.length, 1, 0, indices);
            for (int x = 0; x < indices.length; x++) {
                int colour = palette.getRGB(indices[x]);
                if (Argb.alpha(colour) != 0) {
                    canvas[y * width + visible.x() + x] = colour;
                }
            }
        }
    }

    private static Patch patch(IIOMetadata metadata) {
        Element place = element(metadata, "ImageDescriptor");
        Element control = element(metadata, "GraphicControlExtension");
        return new Patch(
                new Rect(
                        number(place, "imageLeftPosition"),
                        number(place, "imageTopPosition"),
                        number(place, "imageWidth"),
                        number(place, "imageHeight")),
                number(control, "delayTime") * 10,
                control.getAttribute("disposalMethod"));
    }

    private static Element element(IIOMetadata metadata, String name) {
        Element root = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return (Element) root.getElementsByTagName(name).item(0);
    }

    private static int number(Element element, String attribute) {
        String text = element.getAttribute(attribute);
        return text.isEmpty() ? 0 : Integer.parseInt(text);
    }
}
