package spritestage.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.FunctionProvider;

/** Connects LWJGL to the functions of the context that is current. */
final class Functions {
    private Functions() {}

    static synchronized void load(FunctionProvider provider) {
        if (GL.getFunctionProvider() == null) {
            GL.create(provider);
        }
        if (!GL.createCapabilities().OpenGL33) {
            throw new IllegalStateException("the driver has only an older version");
        }
    }

    static void require(boolean done, String otherwise) {
        if (!done) {
            throw new IllegalStateException(otherwise);
        }
    }
}
