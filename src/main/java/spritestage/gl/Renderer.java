package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_TRUE;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3i;
import static org.lwjgl.opengl.GL33C.glUniform4f;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;

/** Draws scenes. It owns its context, so it is made, used and closed on one thread. */
public final class Renderer implements AutoCloseable {
    private final GlContext context;
    private final Program program;
    private final Framebuffer framebuffer;
    private final Textures textures;
    /** The quad's corners come from the vertex's number, but a core context still wants an array bound. */
    private final int noVertices;

    private int drawCalls;

    /** What one picture took. Draws are counted where the calls are made. */
    public record Stats(int sprites, int spriteDrawCalls, int drawCalls, String renderer) {}

    public Renderer(GlContext context) {
        this(context, glGetInteger(GL_MAX_TEXTURE_SIZE));
    }

    Renderer(GlContext context, int largestTexture) {
        this.context = context;
        this.program = new Program("flat");
        this.framebuffer = new Framebuffer();
        this.textures = new Textures(largestTexture);
        this.noVertices = glGenVertexArrays();
    }

    /** A buffer that {@link #draw} can fill with a picture of this many pixels. */
    public static IntBuffer newBuffer(int pixels) {
        return BufferUtils.createIntBuffer(pixels);
    }

    /** Draws the scene, and reads it into the buffer as ARGB rows from the top. */
    public Stats draw(FlatScene scene, IntBuffer target) {
        framebuffer.bind(scene.width(), scene.height());
        glBindVertexArray(noVertices);
        program.use();
        glUniform2f(program.uniform("viewSize"), scene.width(), scene.height());
        drawCalls = 0;
        FlatScene.Backdrop backdrop = scene.backdrop();
        glDisable(GL_BLEND);
        glUniform3i(program.uniform("squares"), backdrop.x(), backdrop.y(), backdrop.square());
        fill(new Rect(0, 0, scene.width(), scene.height()), backdrop.even(), backdrop.odd());
        // Over nothing, blending would darken a translucent pixel. It is copied instead.
        if (Argb.alpha(backdrop.even()) != 0) {
            glEnable(GL_BLEND);
            glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        }
        int sprites = 0;
        int spriteDrawCalls = 0;
        for (FlatScene.Item item : scene.items()) {
            if (item instanceof FlatScene.Picture picture) {
                int before = drawCalls;
                picture(picture, scene);
                sprites++;
                spriteDrawCalls += drawCalls - before;
            } else if (item instanceof FlatScene.Fill fill) {
                fill(fill.area(), fill.colour(), fill.colour());
            }
        }
        framebuffer.read(target);
        return new Stats(sprites, spriteDrawCalls, drawCalls, String.valueOf(glGetString(GL_RENDERER)));
    }

    @Override
    public void close() {
        textures.close();
        framebuffer.close();
        program.close();
        glDeleteVertexArrays(noVertices);
        context.close();
    }

    private void fill(Rect area, int even, int odd) {
        glUniform1i(program.uniform("textured"), GL_FALSE);
        program.setColour("colour", even);
        program.setColour("otherColour", odd);
        quad(area);
    }

    private void picture(FlatScene.Picture picture, FlatScene scene) {
        Pixels pixels = picture.pixels();
        int zoom = picture.area().width() / pixels.width();
        glUniform1i(program.uniform("textured"), GL_TRUE);
        program.setColour("colour", picture.tint());
        glUniform1f(program.uniform("opacity"), picture.opacity());
        glUniform1i(program.uniform("mirror"), picture.mirror() ? GL_TRUE : GL_FALSE);
        for (Textures.Tile tile : textures.of(pixels)) {
            Rect part = tile.part();
            int left = picture.mirror() ? pixels.width() - part.right() : part.x();
            Rect area = new Rect(left * zoom, part.y() * zoom, part.width() * zoom, part.height() * zoom)
                    .moved(picture.area().x(), picture.area().y());
            glBindTexture(GL_TEXTURE_2D, tile.texture());
            glUniform3i(program.uniform("squares"), area.x(), area.y(), zoom);
            quad(area.intersection(new Rect(0, 0, scene.width(), scene.height())));
        }
    }

    private void quad(Rect area) {
        glUniform4f(program.uniform("area"), area.x(), area.y(), area.width(), area.height());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        drawCalls++;
    }
}
