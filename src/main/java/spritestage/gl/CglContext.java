package spritestage.gl;

import static java.util.Objects.requireNonNull;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;

/** A context on macOS, which any thread may make. */
final class CglContext implements GlContext {
    /** Asking for the 3.2 core profile gives the newest one that the machine has. */
    private static final int CORE_PROFILE = 0x3200;

    private final long context;

    private CglContext() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            CGL.CGLChoosePixelFormat(stack.ints(CGL.kCGLPFAOpenGLProfile, CORE_PROFILE, 0), format, stack.callocInt(1));
            Functions.require(format.get(0) != 0, "the system has no core profile");
            PointerBuffer created = stack.callocPointer(1);
            CGL.CGLCreateContext(format.get(0), 0, created);
            CGL.CGLDestroyPixelFormat(format.get(0));
            context = created.get(0);
        }
        Functions.require(
                context != 0 && CGL.CGLSetCurrentContext(context) == CGL.kCGLNoError, "the system gave no context");
        Functions.load(requireNonNull(GL.getFunctionProvider()));
    }

    /** CGL's own functions come from the OpenGL framework, so that is loaded first. */
    static CglContext open() {
        if (GL.getFunctionProvider() == null) {
            GL.create();
        }
        return new CglContext();
    }

    @Override
    public void close() {
        CGL.CGLSetCurrentContext(0);
        CGL.CGLDestroyContext(context);
    }
}
