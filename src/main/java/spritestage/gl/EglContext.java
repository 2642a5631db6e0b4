package spritestage.gl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_DEFAULT_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetDisplay;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.egl.EGL15.eglReleaseThread;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context through EGL, which on Mesa and NVIDIA needs no display at all. */
final class EglContext implements GlContext {
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

    private final long display;
    private final long context;

    EglContext(boolean surfaceless) {
        display = surfaceless ? surfacelessDisplay() : eglGetDisplay(EGL_DEFAULT_DISPLAY);
        Functions.require(
                display != EGL_NO_DISPLAY && eglInitialize(display, new int[1], new int[1]), "no driver answered");
        Functions.require(eglBindAPI(EGL_OPENGL_API), "the driver has only OpenGL ES");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] found = new int[1];
            eglChooseConfig(
                    display,
                    new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE},
                    config,
                    found);
            Functions.require(found[0] > 0, "the driver cannot draw offscreen");
            context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, new int[] {
                EGL_CONTEXT_MAJOR_VERSION,
                3,
                EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                EGL_NONE
            });
        }
        Functions.require(
                context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
                "the driver has no version 3.3");
        Functions.load(EGL10::eglGetProcAddress);
    }

    /** LWJGL's wrapper refuses the null display that this platform asks for, so the function is called directly. */
    private static long surfacelessDisplay() {
        long function = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        Functions.require(function != 0, "no driver is installed");
        return JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, 0L, 0L, function);
    }

    /** The display stays open: it is one for the whole process, and other contexts may be using it. */
    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglReleaseThread();
    }
}
