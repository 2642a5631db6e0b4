package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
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
import spritestage.io.Text;
import spritestage.io.UserException;

/** The offscreen surface that a scene is drawn on. Its first row is the top of the picture. */
final class Framebuffer implements AutoCloseable {
    private final int id = glGenFramebuffers();
    private final int colour = glGenRenderbuffers();
    private int width;
    private int height;

    void bind(int newWidth, int newHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        if (newWidth != width || newHeight != height) {
            width = 0;
            glBindRenderbuffer(GL_RENDERBUFFER, colour);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, newWidth, newHeight);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
            if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new UserException("The graphics driver cannot draw a picture of " + Text.size(newWidth, newHeight)
                        + ". Choose a smaller size.");
            }
            width = newWidth;
            height = newHeight;
        }
        glViewport(0, 0, width, height);
    }

    /** Reads the picture into a direct buffer, as ARGB. */
    void read(IntBuffer target) {
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, target);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(id);
        glDeleteRenderbuffers(colour);
    }
}
