package spritestage.format.piskel;

import java.nio.IntBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;

/** One layer of a Piskel file. Its frames are the cells of one or more PNGs, which Piskel calls chunks. */
record PiskelLayer(String name, double opacity, int frameCount, List<Chunk> chunks) {
    /** The layout has a list for each column, of the frames in it from the top. */
    record Chunk(JsonValue png, List<List<Integer>> layout) {

        /** Refuses a PNG that is not a grid of cells of this size. */
        Pixels decode(Rect cell) {
            String uri = png.text();
            byte[] bytes;
            try {
                bytes = Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
            } catch (IllegalArgumentException e) {
                throw png.expected("a PNG in Base64");
            }
            Pixels image = Png.decode(png.file() + ": " + png.place(), bytes);
            long width = (long) cell.width() * layout.size();
            long height = (long) cell.height() * layout.get(0).size();
            if (image.width() != width || image.height() != height) {
                throw png.fault("is " + Text.size(image.width(), image.height()) + ", but its frames need "
                        + Text.size(width, height));
            }
            return image;
        }
    }

    /** Piskel stores each layer as JSON inside a string. */
    static PiskelLayer of(JsonValue stored) {
        JsonValue parsed = stored.node().isTextual() ? parse(stored) : stored;
        String name = parsed.get("name").text("Layer");
        JsonValue layer = parsed.called("layer " + Text.quote(name));
        int count = layer.get("frameCount").integer();
        if (count < 1 || count > SheetBuilder.MAX_FRAMES) {
            throw layer.get("frameCount").expected("from 1 to the limit of 65,536");
        }
        BitSet seen = new BitSet();
        // Before it had chunks, Piskel wrote one strip.
        List<Chunk> chunks = layer.get("chunks").isPresent()
                ? layer.get("chunks").items().stream()
                        .map(chunk -> new Chunk(chunk.get("base64PNG"), layout(chunk.get("layout"), count, seen)))
                        .toList()
                : List.of(new Chunk(
                        layer.get("base64PNG"),
                        IntStream.range(0, count).mapToObj(List::of).toList()));
        return new PiskelLayer(
                name, Math.max(0, Math.min(1, layer.get("opacity").number(1))), count, chunks);
    }

    private static JsonValue parse(JsonValue stored) {
        String text = stored.text();
        try {
            return Json.read(stored.file(), text).called(stored.place());
        } catch (UserException e) {
            throw stored.expected("a layer in JSON");
        }
    }

    private static List<List<Integer>> layout(JsonValue layout, int frameCount, BitSet seen) {
        List<List<Integer>> columns = layout.items().stream()
                .map(column -> column.items().stream()
                        .map(cell -> frame(cell, frameCount, seen))
                        .toList())
                .toList();
        if (columns.isEmpty()
                || columns.stream()
                        .anyMatch(column -> column.isEmpty()
                                || column.size() != columns.get(0).size())) {
            throw layout.expected("lists of frames, all of one length");
        }
        return columns;
    }

    private static int frame(JsonValue cell, int frameCount, BitSet seen) {
        int frame = cell.integer();
        if (frame < 0 || frame >= frameCount || seen.get(frame)) {
            throw cell.expected("a frame from 0 to " + (frameCount - 1) + " that no other cell has");
        }
        seen.set(frame);
        return frame;
    }

    /** Draws each of its frames over the canvas of that frame. */
    void drawOn(int[][] canvases, Rect cell) {
        for (Chunk chunk : chunks) {
            Pixels image = chunk.decode(cell);
            for (int column = 0; column < chunk.layout.size(); column++) {
                List<Integer> frames = chunk.layout.get(column);
                for (int row = 0; row < frames.size(); row++) {
                    Progress.stopIfCancelled();
                    draw(
                            image.crop(cell.moved(column * cell.width(), row * cell.height()))
                                    .buffer(),
                            canvases[frames.get(row)]);
                }
            }
        }
    }

    private void draw(IntBuffer colours, int[] canvas) {
        for (int i = 0; i < canvas.length; i++) {
            int colour = colours.get(i);
            if (colour != 0) {
                canvas[i] = Argb.over(Argb.withAlpha(colour, opacity * Argb.alpha(colour) / 0xff), canvas[i]);
            }
        }
    }
}
