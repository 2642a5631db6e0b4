package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glUniform1iv;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;
import spritestage.scene.Look;
import spritestage.scene.Stamp;
import spritestage.sheet.Box;

/** Gathers sprites' quads, and draws them at once. */
final class SpriteBatch implements AutoCloseable {
    static final int MOST_SHEETS = 8;

    private static final int INTS_PER_CORNER = 9;
    private static final int INTS_PER_QUAD = 4 * INTS_PER_CORNER;

    private final Device device;
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final List<SheetTexture> sheets = new ArrayList<>();
    private IntBuffer staging = BufferUtils.createIntBuffer(0);
    private int[] corners = new int[64 * INTS_PER_QUAD];
    private int length;
    private boolean plain = true;

    SpriteBatch(Device device) {
        this.device = device;
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        int stride = INTS_PER_CORNER * Integer.BYTES;
        int offset = Device.floatAttributes(stride, 3, 4);
        for (int colour = 0; colour < 2; colour++) {
            glEnableVertexAttribArray(2 + colour);
            glVertexAttribPointer(
                    2 + colour, 4, GL_UNSIGNED_BYTE, true, stride, offset + (long) colour * Integer.BYTES);
        }
    }

    /**
     * Adds a stamp.
     *
     * @param x where the corner of its image lies, in units of which a texel takes {@code scale}
     * @param window the part to draw, in texels of the image as it shows, or null for all of it
     * @param pinned takes those texels to where they go from x and y, or null if they are not turned
     */
    void add(
            SheetTexture texture,
            Stamp stamp,
            Look look,
            float x,
            float y,
            float scale,
            float depth,
            @Nullable Box window,
            @Nullable Matrix3x2dc pinned) {
        if (!sheets.contains(texture)) {
            sheets.add(texture);
        }
        plain &= look.isPlain();
        int sheet = sheets.indexOf(texture);
        int tint = Argb.withAlpha(look.tint(), look.opacity());
        int width = stamp.image().width();
        int height = stamp.image().height();
        // A filtered image fades out over half a texel past its edge.
        float fringe = stamp.set().smooth() ? 0.5f : 0;
        for (SheetTexture.Patch patch : texture.patchesOf(stamp.index())) {
            Rect part = patch.part();
            float left = stamp.flipX() ? width - part.right() : part.x();
            float top = stamp.flipY() ? height - part.bottom() : part.y();
            float right = left + part.width() + (left + part.width() == width ? fringe : 0);
            float bottom = top + part.height() + (top + part.height() == height ? fringe : 0);
            left -= left == 0 ? fringe : 0;
            top -= top == 0 ? fringe : 0;
            if (window != null) {
                left = Math.max(left, (float) window.x());
                top = Math.max(top, (float) window.y());
                right = Math.max(left, Math.min(right, (float) (window.x() + window.width())));
                bottom = Math.max(top, Math.min(bottom, (float) (window.y() + window.height())));
            }
            if (length + INTS_PER_QUAD > corners.length) {
                corners = Arrays.copyOf(corners, 2 * corners.length);
            }
            for (int corner = 0; corner < 4; corner++) {
                float across = corner % 2 == 0 ? left : right;
                float down = corner < 2 ? top : bottom;
                if (pinned == null) {
                    put(x + across * scale);
                    put(y + down * scale);
                } else {
                    put(x + (float) (pinned.m00() * across + pinned.m10() * down + pinned.m20()) * scale);
                    put(y + (float) (pinned.m01() * across + pinned.m11() * down + pinned.m21()) * scale);
                }
                put(depth);
                put((patch.x() - part.x() + (stamp.flipX() ? width - across : across)) / texture.width());
                put((patch.y() - part.y() + (stamp.flipY() ? height - down : down)) / texture.height());
                put((float) patch.page());
                put((float) sheet);
                corners[length++] = tint;
                corners[length++] = look.flash();
            }
        }
    }

    /** Binds the simplest program that can draw what has been added. The caller sets its uniforms. */
    Program prepare(Look.Blend blend, String... variant) {
        Device.blend(blend);
        glDepthMask(blend == Look.Blend.CUTOUT);
        Stream<String> own = Stream.of(
                blend == Look.Blend.CUTOUT ? "CUTOUT" : "",
                plain && variant.length == 0 ? "PLAIN" : "",
                sheets.size() > 1 ? "MANY_SHEETS" : "");
        Program program =
                device.use("sprite", Stream.concat(own, Arrays.stream(variant)).toArray(String[]::new));
        IntStream.range(0, sheets.size()).forEach(unit -> sheets.get(unit).bind(unit));
        glUniform1iv(
                program.uniform("sheets"),
                IntStream.range(0, sheets.size() > 1 ? MOST_SHEETS : 1)
                        .map(unit -> Math.max(0, Math.min(unit, sheets.size() - 1)))
                        .toArray());
        return program;
    }

    void flush() {
        if (length > 0) {
            if (staging.capacity() < length) {
                staging = BufferUtils.createIntBuffer(corners.length);
            }
            glBindVertexArray(array);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(
                    GL_ARRAY_BUFFER, staging.clear().put(corners, 0, length).flip(), GL_STREAM_DRAW);
            device.drawQuads(length / INTS_PER_QUAD);
        }
        glDepthMask(true);
        length = 0;
        plain = true;
        sheets.clear();
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffer);
    }

    private void put(float value) {
        corners[length++] = Float.floatToRawIntBits(value);
    }
}
