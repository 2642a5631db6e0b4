package bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.scene.PlaneScene;
import spritestage.scene.scenery.Noise;

/** The same crowd as a libGDX game draws it: sorted by feet, then through a {@code SpriteBatch} of the largest size. */
final class LibGdxCrowd implements AutoCloseable {
    private static final int SIDE = 32;
    private static final float STEP_MS = 100;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Array<Walker> walkers = new Array<>();
    private final Color ground = new Color();
    private GlContext context;
    private SpriteBatch batch;
    private Animation<TextureRegion> walk;

    private record Walker(float x, float feet, float side, double phase) {}

    LibGdxCrowd(Path strip, PlaneScene scene) throws Exception {
        Color.argb8888ToColor(ground, 0xff4f8f52);
        thread.submit(() -> start(strip)).get();
        for (PlaneScene.Sprite sprite : scene.sprites()) {
            float side = (float) (SIDE * sprite.scale());
            double phase = walkers.isEmpty() ? 0 : Noise.at(walkers.size, 0, 1) * walk.getAnimationDuration();
            walkers.add(new Walker((float) sprite.x() - side / 2, (float) sprite.y(), side, phase));
        }
    }

    /** Returns the milliseconds until the driver had finished. */
    double draw(double ms) throws Exception {
        return thread.submit(() -> Times.of(() -> {
                    ScreenUtils.clear(ground);
                    walkers.sort((one, other) -> Float.compare(one.feet, other.feet));
                    batch.begin();
                    for (Walker walker : walkers) {
                        TextureRegion frame = walk.getKeyFrame((float) Math.floor(ms + walker.phase), true);
                        batch.draw(frame, walker.x, walker.feet, walker.side, -walker.side);
                    }
                    batch.end();
                    Gdx.gl.glFinish();
                }))
                .get();
    }

    IntBuffer picture() throws Exception {
        IntBuffer argb = Renderer.newBuffer(CrowdRace.WIDTH * CrowdRace.HEIGHT);
        thread.submit(() -> GL11.glReadPixels(
                        0, 0, CrowdRace.WIDTH, CrowdRace.HEIGHT, GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, argb))
                .get();
        return argb;
    }

    @Override
    public void close() {
        thread.execute(context::close);
        thread.shutdown();
    }

    /** libGDX's own OpenGL binding, on an offscreen context in place of its window. */
    private boolean start(Path strip) throws ReflectiveOperationException {
        context = GlContext.open();
        GdxNativesLoader.load();
        Constructor<?> binding =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
        binding.setAccessible(true);
        Gdx.gl30 = (GL30) binding.newInstance();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.app = answering(
                Application.class,
                Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 0, "equals", false));
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getWidth",
                        CrowdRace.WIDTH,
                        "getHeight",
                        CrowdRace.HEIGHT,
                        "isGL30Available",
                        true,
                        "supportsExtension",
                        false));
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor colour\nout vec4 colour;\n";
        new FrameBuffer(Pixmap.Format.RGBA8888, CrowdRace.WIDTH, CrowdRace.HEIGHT, false).begin();
        batch = new SpriteBatch(8191);
        walk = new Animation<>(
                STEP_MS, TextureRegion.split(new Texture(new FileHandle(strip.toFile())), SIDE, SIDE)[0]);
        return true;
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answers.get(method.getName())));
    }
}
