package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.IntBuffer;
import java.util.Arrays;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;

/** The offscreen surface that a scene is drawn on. Its first row is the top of the picture. */
final class Framebuffer implements AutoCloseable {
    private final int id = glGenFramebuffers();
    private final int colour = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private int width;
    private int height;
    private int coarseness = 1;

    /** Each pixel that is drawn will fill {@code newCoarseness} of the picture's, each way. */
    void bind(int newWidth, int newHeight, int newCoarseness) {
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        if (newWidth != width || newHeight != height) {
            width = 0;
            attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0, newWidth, newHeight);
            attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT, newWidth, newHeight);
            if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new UserException("The graphics driver cannot draw a picture of " + Text.size(newWidth, newHeight)
                        + ". Choose a smaller size.");
            }
            width = newWidth;
            height = newHeight;
        }
        coarseness = newCoarseness;
        glViewport(0, 0, drawn(width), drawn(height));
    }

    /** Reads the picture into a direct buffer, as ARGB. */
    void read(IntBuffer target) {
        glReadPixels(0, 0, drawn(width), drawn(height), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, target);
        if (coarseness > 1) {
            enlargeInPlace(target);
        }
    }

    @Override
    public void close() {
        glDeleteFramebuffers(id);
        glDeleteRenderbuffers(new int[] {colour, depth});
    }

    /** The part that is drawn on, which is all of it unless the picture is coarse. */
    Rect drawnArea() {
        return new Rect(0, 0, drawn(width), drawn(height));
    }

    private int drawn(int side) {
        return (side + coarseness - 1) / coarseness;
    }

    /** From the last row to the first, so that none is written over before it has been read. */
    private void enlargeInPlace(IntBuffer picture) {
        int[] small = new int[drawn(width)];
        int[] large = new int[width];
        for (int y = height - 1; y >= 0; y--) {
            if (y == height - 1 || y % coarseness == coarseness - 1) {
                picture.get(y / coarseness * small.length, small);
                Arrays.setAll(large, x -> small[x / coarseness]);
            }
            picture.put(y * width, large);
        }
    }

    private static void attach(int renderbuffer, int format, int point, int width, int height) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, renderbuffer);
    }
}
