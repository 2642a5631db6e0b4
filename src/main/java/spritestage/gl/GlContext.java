package spritestage.gl;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.lwjgl.system.Configuration;
import spritestage.io.system.OperatingSystem;
import spritestage.message.UserException;

/** An OpenGL 3.3 core context with no window to show, current on the thread that opened it. */
public interface GlContext extends AutoCloseable {
    @Override
    void close();

    /** Tries each kind of context that the system has. If none starts, the message says why and how to fix it. */
    static GlContext open() {
        // Each kind of context brings its own way to look functions up.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        OperatingSystem system = OperatingSystem.current();
        Map<String, Supplier<GlContext>> kinds = new LinkedHashMap<>();
        String fix = "Update your graphics driver.";
        if (system == OperatingSystem.MAC) {
            kinds.put("CGL", CglContext::open); // GLFW needs the first thread there, and JavaFX has it.
            fix = "Update macOS.";
        } else if (system == OperatingSystem.WINDOWS) {
            kinds.put("GLFW", GlfwContext::new);
        } else {
            kinds.put("EGL without a display", () -> new EglContext(true));
            kinds.put("EGL", () -> new EglContext(false));
            kinds.put("GLFW", GlfwContext::new);
            fix =
                    "Install your graphics driver, or Mesa: on Debian or Ubuntu, sudo apt-get install libegl1 libgl1 libgl1-mesa-dri.";
        }
        List<String> reasons = new ArrayList<>();
        for (Map.Entry<String, Supplier<GlContext>> kind : kinds.entrySet()) {
            try {
                return kind.getValue().get();
            } catch (RuntimeException | LinkageError e) {
                reasons.add(kind.getKey() + ": "
                        + requireNonNullElse(e.getMessage(), "its library is missing")
                                .lines()
                                .findFirst()
                                .orElse(""));
            }
        }
        throw new UserException("OpenGL 3.3 could not start (" + String.join("; ", reasons) + "). " + fix);
    }
}
