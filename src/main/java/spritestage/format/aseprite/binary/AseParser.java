package spritestage.format.aseprite.binary;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import spritestage.format.aseprite.Slice;
import spritestage.format.aseprite.Tag;
import spritestage.format.aseprite.Unkept;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Rect;

/** Walks an Aseprite file's frames and chunks. */
final class AseParser {
    private static final int FILE_HEADER = 128;
    private static final int FRAME_HEADER = 16;
    private static final int CHUNK_HEADER = 6;
    private static final int FRAME_MAGIC = 0xf1fa;
    private static final int OLD_PALETTE = 0x0004;
    private static final int OLDEST_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int CEL_EXTRA = 0x2006;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int USER_DATA = 0x2020;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;

    private final RandomAccessFile in;
    private final Path file;
    private final List<Sprite.Layer> layers = new ArrayList<>();
    /** The last layer met at each depth, which is the parent of the next one below it. */
    private final List<Integer> ancestors = new ArrayList<>();

    private final List<Map<Integer, Sprite.Cel>> celsByFrame = new ArrayList<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<Slice> slices = new ArrayList<>();
    private final Map<Integer, Sprite.Tileset> tilesets = new HashMap<>();
    private final Set<String> unkept = new LinkedHashSet<>();
    private Palette palette = Palette.BLACK;
    private boolean hasOldPalette;
    private boolean hasNewPalette;
    private boolean opacityIsValid;
    /** The cel that a user data chunk would belong to. */
    private Sprite.@Nullable Cel lastCel;

    AseParser(RandomAccessFile in, Path file) {
        this.in = in;
        this.file = file;
    }

    Sprite parse() throws IOException {
        Chunk header = new Chunk(in, 0, FILE_HEADER, "in its header");
        header.skip(6);
        int frameCount = header.word();
        int width = header.word();
        int height = header.word();
        ImageLimits.check(file + ": the canvas", width, height);
        int depth = header.word();
        int flags = header.dword();
        int defaultMs = header.word();
        header.skip(8);
        int transparentIndex = header.unsignedByte();
        header.skip(5);
        Rect pixelShape = new Rect(0, 0, header.unsignedByte(), header.unsignedByte());
        if (width == 0 || height == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            throw header.damage();
        }
        opacityIsValid = (flags & 1) != 0;
        List<Sprite.Moment> frames = new ArrayList<>();
        long start = FILE_HEADER;
        while (frames.size() < frameCount) {
            Progress.stopIfCancelled();
            Chunk frame = new Chunk(in, start, start + FRAME_HEADER, "in frame " + (frames.size() + 1));
            long end = start + frame.count();
            if (frame.word() != FRAME_MAGIC || end < start + FRAME_HEADER || end > in.length()) {
                throw frame.damage();
            }
            int oldCount = frame.word();
            int ms = frame.word();
            frame.skip(2);
            int count = frame.count();
            Map<Integer, Sprite.Cel> cels = readChunks(start + FRAME_HEADER, end, count == 0 ? oldCount : count);
            frames.add(new Sprite.Moment(ms == 0 ? defaultMs : ms, List.copyOf(cels.values()), palette));
            start = end;
        }
        // A file states no version, but since 1.3.5 it has one kind of palette chunk and not both.
        boolean early = hasOldPalette && hasNewPalette;
        return new Sprite(
                width,
                height,
                depth / 8,
                transparentIndex,
                (flags & 2) != 0,
                early,
                layers,
                frames,
                tags,
                slices,
                tilesets,
                pixelShape,
                unkept);
    }

    private Map<Integer, Sprite.Cel> readChunks(long from, long frameEnd, int count) throws DamageException {
        Map<Integer, Sprite.Cel> cels = new TreeMap<>();
        celsByFrame.add(cels);
        String place = "in frame " + celsByFrame.size();
        long start = from;
        for (int i = 0; i < count; i++) {
            Chunk head = new Chunk(in, start, Math.min(frameEnd, start + CHUNK_HEADER), place);
            long end = start + head.count();
            int type = head.word();
            if (end < start + CHUNK_HEADER || end > frameEnd) {
                throw head.damage();
            }
            readChunk(type, new Chunk(in, start + CHUNK_HEADER, end, place), cels);
            start = end;
        }
        return cels;
    }

    private void readChunk(int type, Chunk chunk, Map<Integer, Sprite.Cel> cels) throws DamageException {
        Sprite.Cel owner = lastCel;
        lastCel = type == CEL_EXTRA ? lastCel : null;
        switch (type) {
            case LAYER -> layers.add(layer(chunk));
            case CEL -> {
                lastCel = cel(chunk);
                if (lastCel != null) {
                    cels.put(lastCel.layer(), lastCel);
                }
            }
            case USER_DATA -> {
                int flags = chunk.dword();
                String text = (flags & 1) != 0 ? chunk.string() : "";
                if (owner != null && (flags & 1) != 0) {
                    cels.put(owner.layer(), owner.withUserData(text));
                }
                if ((owner == null && !text.isEmpty()) || (flags & 4) != 0) {
                    unkept.add(Unkept.USER_DATA);
                }
            }
            case PALETTE -> {
                palette = palette.afterChunk(chunk);
                hasNewPalette = true;
            }
            case OLD_PALETTE, OLDEST_PALETTE -> {
                palette = hasNewPalette ? palette : palette.afterOldChunk(chunk, type == OLDEST_PALETTE);
                hasOldPalette = true;
            }
            case TAGS -> tags.addAll(Annotations.tags(chunk));
            case SLICE -> slices.add(Annotations.slice(chunk, unkept::add));
            case TILESET -> readTileset(chunk);
            default -> {
                // Colour profiles, masks and whatever later versions add do not change the stored pixels.
            }
        }
    }

    private Sprite.Layer layer(Chunk chunk) throws DamageException {
        int flags = chunk.word();
        int type = chunk.word();
        int depth = chunk.word();
        chunk.skip(4);
        BlendMode blend = BlendMode.numbered(chunk.word());
        int opacity = chunk.unsignedByte();
        chunk.skip(3);
        String name = chunk.string();
        if (depth > ancestors.size()
                || depth > Json.MAX_DEPTH
                || (depth > 0 && !layers.get(ancestors.get(depth - 1)).group())) {
            throw new DamageException("layer " + Text.quote(name) + " is in no group, or more than 64 groups deep");
        }
        int parent = depth == 0 ? Sprite.NO_PARENT : ancestors.get(depth - 1);
        ancestors.subList(depth, ancestors.size()).clear();
        ancestors.add(layers.size());
        boolean background = (flags & 8) != 0;
        return new Sprite.Layer(
                name,
                parent,
                type == 1,
                (flags & 1) != 0,
                background,
                (flags & 64) != 0,
                background ? BlendMode.NORMAL : blend,
                opacityIsValid && !background ? opacity : 0xff,
                type == 2 ? chunk.count() : -1);
    }

    /** Null for a cel that shows nothing. */
    private Sprite.@Nullable Cel cel(Chunk chunk) throws DamageException {
        int layer = chunk.word();
        int x = chunk.signedWord();
        int y = chunk.signedWord();
        int opacity = chunk.unsignedByte();
        int type = chunk.word();
        int zIndex = chunk.signedWord();
        chunk.skip(5);
        if (layer >= layers.size() || layers.get(layer).group() || type > 3) {
            throw chunk.damage();
        }
        if (type == 1) {
            int frame = chunk.word();
            Sprite.Cel linked =
                    frame < celsByFrame.size() ? celsByFrame.get(frame).get(layer) : null;
            return linked == null
                    ? null
                    : new Sprite.Cel(layer, x, y, opacity, zIndex, linked.content(), linked.userData());
        }
        int width = chunk.word();
        int height = chunk.word();
        ImageLimits.check(
                file + ": the cel of layer " + Text.quote(layers.get(layer).name()) + " in frame " + celsByFrame.size(),
                width,
                height);
        Sprite.TileFormat tiles = null;
        if (type == 3) {
            int bits = chunk.word();
            tiles = new Sprite.TileFormat(bits / 8, chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword());
            chunk.skip(10);
            if ((bits != 8 && bits != 16 && bits != 32)
                    || !tilesets.containsKey(layers.get(layer).tileset())) {
                throw chunk.damage();
            }
        }
        return new Sprite.Cel(
                layer, x, y, opacity, zIndex, new Sprite.Content(width, height, chunk.rest(type != 0), tiles), "");
    }

    private void readTileset(Chunk chunk) throws DamageException {
        int id = chunk.count();
        int flags = chunk.dword();
        int count = chunk.count();
        int width = chunk.word();
        int height = chunk.word();
        chunk.skip(16);
        String name = chunk.string();
        if (width == 0 || height == 0) {
            throw chunk.damage();
        }
        ImageLimits.check(file + ": a tile of " + Text.quote(name), width, height);
        if ((long) count * width * height > ImageLimits.MAX_PIXELS) {
            throw UserException.in(
                    file,
                    "the tileset " + Text.quote(name) + " has more than the limit of 134 million pixels. Split it.");
        }
        chunk.skip((flags & 1) != 0 ? 8 : 0);
        boolean embedded = (flags & 2) != 0;
        chunk.skip(embedded ? 4 : 0);
        tilesets.put(
                id,
                new Sprite.Tileset(
                        embedded ? count : 0,
                        width,
                        height,
                        (flags & 4) != 0,
                        embedded ? chunk.rest(true) : new Sprite.Data(0, 0, false)));
    }
}
