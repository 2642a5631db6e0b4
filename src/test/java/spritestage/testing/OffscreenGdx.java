package spritestage.testing;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;
import spritestage.gl.GlContext;

/** libGDX's own OpenGL binding, on an offscreen context in place of its window. */
public final class OffscreenGdx {
    private OffscreenGdx() {}

    /** Starts it on this thread, drawing into a picture of this size. */
    public static GlContext open(int width, int height) throws ReflectiveOperationException {
        GlContext context = GlContext.open();
        GdxNativesLoader.load();
        Constructor<?> binding =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
        binding.setAccessible(true);
        Gdx.gl30 = (GL30) binding.newInstance();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.files = new Lwjgl3Files();
        Gdx.app = answering(
                Application.class,
                Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 0, "equals", false));
        Gdx.graphics = answering(
                Graphics.class,
                Map.of(
                        "getWidth",
                        width,
                        "getHeight",
                        height,
                        "getDeltaTime",
                        1 / 60f,
                        "isGL30Available",
                        true,
                        "supportsExtension",
                        false));
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor colour\nout vec4 colour;\n";
        new FrameBuffer(Pixmap.Format.RGBA8888, width, height, false).begin();
        return context;
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answers.get(method.getName())));
    }
}
