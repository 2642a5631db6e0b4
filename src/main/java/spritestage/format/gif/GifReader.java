package spritestage.format.gif;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;
import spritestage.format.read.PatchedFrames;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.BoundedFiles;
import spritestage.message.UserException;
import spritestage.pixels.AnimatedPicture;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Patch;
import spritestage.pixels.PictureFormat;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Reads each frame of a GIF as a browser shows it: drawn over what the frames before it left behind. */
public final class GifReader implements SheetReader {
    private static final int SHORTEST_DELAY_MS = 20;

    @Override
    public String name() {
        return "gif";
    }

    @Override
    public boolean recognises(Probe file) {
        return PictureFormat.of(file.head()).equals(Optional.of(PictureFormat.GIF));
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        BoundedFiles.requireWithin(file.path(), Pictures.MAX_MEGABYTES);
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

    private static void addFrames(ImageReader decoder, Path file, SheetBuilder sheet) throws IOException {
        Element screen = element(decoder.getStreamMetadata(), "LogicalScreenDescriptor");
        Rect bounds = new Rect(0, 0, number(screen, "logicalScreenWidth"), number(screen, "logicalScreenHeight"));
        ImageLimits.check(file + ": the image", bounds.width(), bounds.height());
        GifOutline outline = GifOutline.of(file);
        int count = outline.frames();
        if (count == 0) {
            throw new IOException("no frame is whole");
        }
        sheet.expectFrames(count);
        List<Patch> patches = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Patch patch = patch(decoder.getImageMetadata(i));
            ImageLimits.check(
                    file + ": frame " + i, patch.area().right(), patch.area().bottom());
            patches.add(patch);
            // Browsers grow the screen to fit the first frame.
            bounds = i == 0
                    ? new Rect(
                            0,
                            0,
                            Math.max(bounds.width(), patch.area().right()),
                            Math.max(bounds.height(), patch.area().bottom()))
                    : bounds;
        }
        PatchedFrames.add(
                file,
                new AnimatedPicture(
                        bounds, patches, count == 1 ? 0 : outline.plays(), outline.ends(), i -> pixels(decoder, i)),
                SHORTEST_DELAY_MS,
                sheet);
    }

    private static Pixels pixels(ImageReader decoder, int index) {
        try {
            BufferedImage image = decoder.read(index);
            ColorModel palette = image.getColorModel();
            int[] colours = image.getRaster()
                    .getSamples(
                            0,
                            0,
                            image.getWidth(),
                            image.getHeight(),
                            0,
                            new int[image.getWidth() * image.getHeight()]);
            Arrays.setAll(colours, i -> palette.getRGB(colours[i]));
            return Pixels.adopt(image.getWidth(), image.getHeight(), colours);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
                true,
                switch (control.getAttribute("disposalMethod")) {
                    case "restoreToBackgroundColor" -> Patch.Disposal.CLEAR;
                    case "restoreToPrevious" -> Patch.Disposal.RESTORE;
                    default -> Patch.Disposal.KEEP;
                },
                number(control, "delayTime") * 10);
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
