package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.scene.Look;

/** What every pass draws with: the programs, the one index buffer, and the count of draws. */
final class Device implements AutoCloseable {
    private final Map<List<String>, Program> programs = new HashMap<>();
    /** A lone quad's corners come from the vertex's number, but a core context still wants an array bound. */
    private final int noVertices = glGenVertexArrays();

    private final int indices = glGenBuffers();
    private int indexedQuads;
    private int draws;

    /** Binds a variant of a program, which is compiled the first time. Empty words are left out. */
    Program use(String name, String... variant) {
        List<String> key = Stream.concat(Stream.of(name), Arrays.stream(variant).filter(word -> !word.isEmpty()))
                .toList();
        return programs.computeIfAbsent(key, unused -> new Program(name, key.subList(1, key.size())))
                .use();
    }

    /** Into a picture that has alpha of its own, which comes out premultiplied. */
    static void blendOverNothing(Look.Blend blend) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(
                GL_SRC_ALPHA,
                blend == Look.Blend.ADDITIVE ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA,
                GL_ONE,
                GL_ONE_MINUS_SRC_ALPHA);
    }

    static void blend(Look.Blend blend) {
        if (blend == Look.Blend.CUTOUT) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
            glBlendFuncSeparate(
                    GL_SRC_ALPHA, blend == Look.Blend.ADDITIVE ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        }
    }

    /** Describes interleaved floats to the vertex array that is bound, and returns the bytes that they take. */
    static int floatAttributes(int stride, int... sizes) {
        int offset = 0;
        for (int i = 0; i < sizes.length; i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribPointer(i, sizes[i], GL_FLOAT, false, stride, offset);
            offset += sizes[i] * Float.BYTES;
        }
        return offset;
    }

    void drawQuad() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        draws++;
    }

    /** Draws the first quads of the vertex array that is bound, four corners to each. */
    void drawQuads(int count) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        if (count > indexedQuads) {
            indexedQuads = Math.max(1024, count + count / 2);
            int[] pattern = {0, 1, 2, 2, 1, 3};
            glBufferData(
                    GL_ELEMENT_ARRAY_BUFFER,
                    IntStream.range(0, 6 * indexedQuads)
                            .map(i -> i / 6 * 4 + pattern[i % 6])
                            .toArray(),
                    GL_STATIC_DRAW);
        }
        glDrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, 0);
        draws++;
    }

    /** The number of draw calls so far. */
    int draws() {
        return draws;
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        glDeleteVertexArrays(noVertices);
        glDeleteBuffers(indices);
    }
}
