package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.Map;

/** The depth of everything that casts a shadow, as the sun sees it. */
final class ShadowMap implements AutoCloseable {
    /** The first texture unit after those that sheets use. */
    static final int UNIT = SpriteBatch.MOST_SHEETS;

    private final int framebuffer = glGenFramebuffers();
    private final int depth = glGenTextures();
    private int side;

    /** Clears the map, and binds it as the render target. */
    void begin(int newSide) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newSide != side) {
            side = newSide;
            glActiveTexture(GL_TEXTURE0 + UNIT);
            glBindTexture(GL_TEXTURE_2D, depth);
            glTexImage2D(
                    GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 0);
            Map.of(
                            GL_TEXTURE_MIN_FILTER, GL_LINEAR,
                            GL_TEXTURE_MAG_FILTER, GL_LINEAR,
                            GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE,
                            GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE,
                            GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE)
                    .forEach((name, value) -> glTexParameteri(GL_TEXTURE_2D, name, value));
            glActiveTexture(GL_TEXTURE0);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
        glViewport(0, 0, side, side);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(depth);
    }
}
