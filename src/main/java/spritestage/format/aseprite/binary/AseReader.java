package spritestage.format.aseprite.binary;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import spritestage.format.aseprite.Slice;
import spritestage.format.limit.Limit;
import spritestage.format.options.MapUse;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;

/** Reads {@code .aseprite} and {@code .ase} files. */
public final class AseReader implements SheetReader {
    private static final long MAX_MEGABYTES = 512;

    @Override
    public String name() {
        return "aseprite";
    }

    @Override
    public boolean recognises(Probe file) {
        byte[] head = file.head();
        return head.length >= 6 && head[4] == (byte) 0xe0 && head[5] == (byte) 0xa5 && !file.startsWithImageName();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        try (RandomAccessFile in = new RandomAccessFile(file.path().toFile(), "r")) {
            if (in.length() > MAX_MEGABYTES << 20) {
                throw sheet.refusal("is " + (in.length() >> 20)
                        + " MB, and the limit for an Aseprite file is 512 MB. Split it into smaller sprites.");
            }
            addFrames(new AseParser(in, file.path()).parse(), in, file.path(), sheet);
        } catch (DamageException e) {
            throw new UserException(
                    file.path() + ": the Aseprite file is damaged or cut short (" + e.getMessage()
                            + "). Save it again from Aseprite.",
                    e);
        } catch (IOException e) {
            throw UserException.reading(file.path(), e);
        }
    }

    private static void addFrames(Sprite sprite, RandomAccessFile in, Path file, SheetBuilder sheet)
            throws IOException {
        Compositor compositor = new Compositor(sprite, new CelDecoder(sprite, in));
        Limit.Tally drawnPixels = sheet.tally(Limit.PIXELS, "its cels and groups have");
        LayerVisibility visibility = new LayerVisibility(
                sprite.layers(),
                sheet.options().layers(),
                sheet.options().maps() == MapUse.OFF ? Map.of() : MapLayers.of(sprite, compositor, drawnPixels),
                sheet.tally(Limit.NAME_LENGTH, "its layers' paths have"));
        sheet.setLayers(visibility.switches());
        if (!visibility.unknown().isEmpty()) {
            sheet.warn("It has no layer " + Text.quoteAll(visibility.unknown()) + " to show or hide. Its layers are "
                    + Text.quoteAll(visibility.switches().keySet()) + ".");
        }
        new FramePictures(compositor, visibility, sheet).addAll(sprite, FileNames.stem(file), drawnPixels);
        sprite.tags().forEach(tag -> tag.addTo(sheet));
        Slice.applyAll(sprite.slices(), IntUnaryOperator.identity(), sheet);
        sheet.changeEngineData(data -> data.withUnkept(sprite.unkept()));
        Rect pixel = sprite.pixelShape();
        if (!pixel.isEmpty() && pixel.width() != pixel.height()) {
            sheet.warn(
                    "Its pixels have the ratio " + pixel.width() + ":" + pixel.height()
                            + ", and they are shown and exported square. Stretch the sprite in the game, or resize it in Aseprite.");
        }
        if (sprite.tilesets().values().stream()
                .anyMatch(tileset -> tileset.data().length() == 0)) {
            sheet.warn("A tileset is kept in another file, so its tiles are not drawn. Embed it in the sprite.");
        }
    }
}
