package spritestage.format.aseprite.binary;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;

/** Turns a cel's stored pixels or tiles into colours, one row at a time. */
final class CelDecoder {
    private final Sprite sprite;
    private final RandomAccessFile in;
    private final Map<Integer, byte[]> tilePixels = new HashMap<>();

    CelDecoder(Sprite sprite, RandomAccessFile in) {
        this.sprite = sprite;
        this.in = in;
    }

    /** Receives a colour at a place on the canvas. */
    @FunctionalInterface
    interface Sink {
        void accept(int x, int y, int colour);
    }

    /** The part of the canvas that a cel covers. */
    Rect bounds(Sprite.Cel cel) {
        Sprite.Content content = cel.content();
        int unitWidth = content.tiles() == null ? 1 : tileset(cel).tileWidth();
        int unitHeight = content.tiles() == null ? 1 : tileset(cel).tileHeight();
        return new Rect(cel.x(), cel.y(), content.width() * unitWidth, content.height() * unitHeight)
                .intersection(new Rect(0, 0, sprite.width(), sprite.height()));
    }

    void decode(Sprite.Cel cel, Palette palette, Sink sink) throws IOException {
        Rect area = bounds(cel);
        Sprite.Content content = cel.content();
        Sprite.TileFormat tiles = content.tiles();
        Sprite.Layer layer = sprite.layers().get(cel.layer());
        Colours colours =
                new Colours(sprite.bytesPerPixel(), palette, layer.background() ? -1 : sprite.transparentIndex());
        int rowHeight = tiles == null ? 1 : tileset(cel).tileHeight();
        byte[] row = new byte[content.width() * (tiles == null ? sprite.bytesPerPixel() : tiles.bytes())];
        try (DataInputStream data = open(content.data())) {
            for (int top = cel.y(); top < area.bottom() && !area.isEmpty(); top += rowHeight) {
                data.readFully(row);
                for (int y = Math.max(top, area.y()); y < Math.min(top + rowHeight, area.bottom()); y++) {
                    if (tiles == null) {
                        for (int x = area.x(); x < area.right(); x++) {
                            sink.accept(x, y, colours.at(row, x - cel.x()));
                        }
                    } else {
                        decodeTiles(cel, tiles, row, new Rect(area.x(), y, area.width(), 1), colours, sink);
                    }
                }
            }
        } catch (EOFException | ZipException e) {
            throw new DamageException("in the pixels of layer " + Text.quote(layer.name()));
        }
    }

    private void decodeTiles(
            Sprite.Cel cel, Sprite.TileFormat format, byte[] row, Rect line, Colours colours, Sink sink)
            throws IOException {
        Sprite.Tileset tileset = tileset(cel);
        byte[] pixels = tilePixels(sprite.layers().get(cel.layer()).tileset(), tileset);
        int width = tileset.tileWidth();
        int height = tileset.tileHeight();
        for (int x = line.x(); x < line.right(); x++) {
            int tile = 0;
            for (int i = 0; i < format.bytes(); i++) {
                tile |= (row[(x - cel.x()) / width * format.bytes() + i] & 0xff) << (8 * i);
            }
            int number = tile & format.numberMask();
            int across = flipped((x - cel.x()) % width, width, (tile & format.flipXMask()) != 0);
            int down = flipped((line.y() - cel.y()) % height, height, (tile & format.flipYMask()) != 0);
            boolean diagonal = (tile & format.diagonalMask()) != 0;
            int u = diagonal ? down : across;
            int v = diagonal ? across : down;
            if (number >= (tileset.firstIsEmpty() ? 1 : 0) && number < tileset.count() && u < width && v < height) {
                sink.accept(x, line.y(), colours.at(pixels, (number * height + v) * width + u));
            }
        }
    }

    private static int flipped(int position, int size, boolean flip) {
        return flip ? size - 1 - position : position;
    }

    private Sprite.Tileset tileset(Sprite.Cel cel) {
        return requireNonNull(
                sprite.tilesets().get(sprite.layers().get(cel.layer()).tileset()));
    }

    private byte[] tilePixels(int id, Sprite.Tileset tileset) throws IOException {
        byte[] pixels = tilePixels.get(id);
        if (pixels == null) {
            int length = tileset.count() * tileset.tileWidth() * tileset.tileHeight() * sprite.bytesPerPixel();
            try (DataInputStream data = open(tileset.data())) {
                pixels = data.readNBytes(length);
            }
            if (pixels.length < length) {
                throw new DamageException("in a tileset");
            }
            tilePixels.put(id, pixels);
        }
        return pixels;
    }

    private DataInputStream open(Sprite.Data data) throws IOException {
        byte[] bytes = new byte[data.length()];
        in.seek(data.offset());
        in.readFully(bytes);
        InputStream stored = new ByteArrayInputStream(bytes);
        return new DataInputStream(data.compressed() ? new InflaterInputStream(stored) : stored);
    }

    /** Reads a pixel in any of the three colour modes. */
    private record Colours(int bytesPerPixel, Palette palette, int transparentIndex) {
        int at(byte[] bytes, int pixel) {
            int start = pixel * bytesPerPixel;
            int first = bytes[start] & 0xff;
            return switch (bytesPerPixel) {
                case 4 -> Argb.of(bytes[start + 3] & 0xff, first, bytes[start + 1] & 0xff, bytes[start + 2] & 0xff);
                case 2 -> Argb.of(bytes[start + 1] & 0xff, first, first, first);
                default -> first == transparentIndex ? 0 : palette.colour(first);
            };
        }
    }
}
