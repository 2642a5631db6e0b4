package bench;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.scene.PlaneScene;
import spritestage.scene.scenery.Noise;
import spritestage.testing.OffscreenGdx;

/** The same crowd as a libGDX game draws it: sorted by feet, then through a {@code SpriteBatch} of the largest size. */
final class LibGdxCrowd implements AutoCloseable {
    private static final int SIDE = CrowdRace.SIDE;
    private static final float STEP_MS = 100;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Array<Walker> walkers = new Array<>();
    private final Color ground = new Color();
    private final IntBuffer argb = Renderer.newBuffer(CrowdRace.WIDTH * CrowdRace.HEIGHT);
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
    double draw(double ms, boolean readBack) throws Exception {
        return thread.submit(() -> Times.of(() -> {
                    ScreenUtils.clear(ground);
                    walkers.sort((one, other) -> Float.compare(one.feet, other.feet));
                    batch.begin();
                    for (Walker walker : walkers) {
                        TextureRegion frame = walk.getKeyFrame((float) Math.floor(ms + walker.phase), true);
                        batch.draw(frame, walker.x, walker.feet, walker.side, -walker.side);
                    }
                    batch.end();
                    if (readBack) {
                        read();
                    } else {
                        Gdx.gl.glFinish();
                    }
                }))
                .get();
    }

    IntBuffer picture() throws Exception {
        thread.submit(this::read).get();
        return argb;
    }

    private void read() {
        GL11.glReadPixels(
                0, 0, CrowdRace.WIDTH, CrowdRace.HEIGHT, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, argb);
    }

    @Override
    public void close() {
        thread.execute(context::close);
        thread.shutdown();
    }

    private boolean start(Path strip) throws ReflectiveOperationException {
        context = OffscreenGdx.open(CrowdRace.WIDTH, CrowdRace.HEIGHT);
        batch = new SpriteBatch(8191);
        walk = new Animation<>(
                STEP_MS, TextureRegion.split(new Texture(new FileHandle(strip.toFile())), SIDE, SIDE)[0]);
        return true;
    }
}
