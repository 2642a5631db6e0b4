package spritestage.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Keeps the images that were drawn lately on the GPU. One larger than the driver's limit is split into tiles. */
final class PictureTextures implements AutoCloseable {
    private static final long BUDGET_PIXELS = 32L << 20;
    private static final int MOST_IMAGES = 2048;

    private final int tileSide;
    private final IdentityHashMap<Pixels, List<Tile>> tiles = new IdentityHashMap<>();
    private final Deque<Pixels> oldestFirst = new ArrayDeque<>();
    private long pixelCount;

    /** A texture, and the part of its image that it holds. */
    record Tile(int texture, Rect part) {}

    PictureTextures(int tileSide) {
        this.tileSide = tileSide;
    }

    List<Tile> of(Pixels image) {
        List<Tile> known = tiles.get(image);
        if (known != null) {
            return known;
        }
        while (!oldestFirst.isEmpty()
                && (pixelCount + image.bounds().area() > BUDGET_PIXELS || tiles.size() >= MOST_IMAGES)) {
            dropOldest();
        }
        List<Tile> made = image.bounds().tiles(tileSide).stream()
                .map(part -> new Tile(upload(image.crop(part)), part))
                .toList();
        tiles.put(image, made);
        oldestFirst.add(image);
        pixelCount += image.bounds().area();
        return made;
    }

    @Override
    public void close() {
        while (!oldestFirst.isEmpty()) {
            dropOldest();
        }
    }

    private void dropOldest() {
        Pixels image = oldestFirst.remove();
        requireNonNull(tiles.remove(image)).forEach(tile -> glDeleteTextures(tile.texture));
        pixelCount -= image.bounds().area();
    }

    private static int upload(Pixels image) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        IntBuffer data = MemoryUtil.memAllocInt(image.width() * image.height());
        try {
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_RGBA8,
                    image.width(),
                    image.height(),
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    data.put(image.buffer()).flip());
        } finally {
            MemoryUtil.memFree(data);
        }
        return texture;
    }
}
