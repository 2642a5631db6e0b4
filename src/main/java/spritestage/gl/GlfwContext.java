package spritestage.gl;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import org.lwjgl.glfw.GLFW;

/** A context that belongs to a hidden window. */
final class GlfwContext implements GlContext {
    private final GlfwThread owner = GlfwThread.get();
    private final long window;

    GlfwContext() {
        window = owner.call(() -> {
            glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
            return glfwCreateWindow(1, 1, "SpriteStage OpenGL", 0, 0);
        });
        Functions.require(window != 0, "the driver has no version 3.3");
        glfwMakeContextCurrent(window);
        Functions.load(GLFW::glfwGetProcAddress);
    }

    @Override
    public void close() {
        glfwMakeContextCurrent(0);
        owner.call(() -> {
            glfwDestroyWindow(window);
            return true;
        });
    }
}
