package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.nio.IntBuffer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.LitScene;
import spritestage.scene.PlaneScene;
import spritestage.scene.SceneSource;

/** Draws scenes. It owns its context, so it is made, used and closed on one thread. */
public final class Renderer implements AutoCloseable {
    private static final Pattern SOFTWARE =
            Pattern.compile("(?i)llvmpipe|softpipe|swrast|swiftshader|software|basic render");

    private final GlContext context;
    private final Device device = new Device();
    private final Framebuffer framebuffer = new Framebuffer();
    private final SpriteBatch batch = new SpriteBatch(device);
    private final SheetTextures sheets;
    private final PictureTextures pictures;
    private final FlatPass flatPass;
    private final LitPass litPass;

    /** The cost of one picture. Draws are counted where the calls are made, and sprites before any is culled. */
    public record Stats(int sprites, int spriteDrawCalls, int drawCalls, String renderer) {
        public boolean isSoftware() {
            return SOFTWARE.matcher(renderer).find();
        }
    }

    /** A finished picture. */
    public record Drawn(Pixels pixels, Stats stats) {}

    public Renderer(GlContext context) {
        this(context, glGetInteger(GL_MAX_TEXTURE_SIZE));
    }

    Renderer(GlContext context, int largestTexture) {
        this.context = context;
        this.sheets = new SheetTextures(largestTexture);
        this.pictures = new PictureTextures(largestTexture);
        this.flatPass = new FlatPass(device, pictures);
        this.litPass = new LitPass(device, sheets, pictures, batch);
    }

    /** A buffer that {@link #draw} can fill with a picture of this many pixels. */
    public static IntBuffer newBuffer(int pixels) {
        return BufferUtils.createIntBuffer(pixels);
    }

    public Drawn draw(SceneSource subject) {
        Drawable scene = subject.scene();
        IntBuffer buffer = MemoryUtil.memAllocInt(scene.width() * scene.height());
        try {
            Stats stats = draw(scene, buffer);
            int[] argb = new int[buffer.capacity()];
            buffer.get(0, argb);
            return new Drawn(Pixels.adopt(scene.width(), scene.height(), argb), stats);
        } finally {
            MemoryUtil.memFree(buffer);
        }
    }

    /** Draws the scene, and reads it into the buffer as ARGB rows from the top. */
    public Stats draw(Drawable scene, IntBuffer target) {
        Stats stats = paint(scene);
        framebuffer.read(target);
        if (scene instanceof FlatScene flat && flat.isLayeredOverNothing()) {
            IntStream.range(0, flat.width() * flat.height())
                    .forEach(i -> target.put(i, Argb.unpremultiplied(target.get(i))));
        }
        return stats;
    }

    /** Draws the scene without reading it back. */
    Stats paint(Drawable scene) {
        int before = device.draws();
        int sprites = 0;
        int spriteDraws = 0;
        if (scene instanceof LitScene lit) {
            litPass.prepare(lit);
            framebuffer.bind(lit.width(), lit.height(), lit.quality().coarseness());
            spriteDraws = litPass.draw(lit);
            sprites = lit.figures().size();
            flatPass.drawOver(lit.overlay(), framebuffer.drawnArea());
        } else if (scene instanceof PlaneScene plane) {
            framebuffer.bind(plane.width(), plane.height(), 1);
            flatPass.draw(plane.ground());
            sprites = plane.sprites().size();
            spriteDraws = new PlanePass(device, sheets, batch).draw(plane);
            flatPass.drawOver(plane.overlay(), new Rect(0, 0, plane.width(), plane.height()));
        } else if (scene instanceof FlatScene flat) {
            framebuffer.bind(flat.width(), flat.height(), 1);
            sprites =
                    (int) flat.items().stream().filter(FlatScene.Item::isSprite).count();
            spriteDraws = flatPass.draw(flat);
        }
        sheets.trim();
        return new Stats(sprites, spriteDraws, device.draws() - before, String.valueOf(glGetString(GL_RENDERER)));
    }

    /** Frees every texture. What is still needed is uploaded again. */
    void forgetArt() {
        sheets.close();
        pictures.close();
    }

    @Override
    public void close() {
        forgetArt();
        litPass.close();
        batch.close();
        framebuffer.close();
        device.close();
        context.close();
    }
}
