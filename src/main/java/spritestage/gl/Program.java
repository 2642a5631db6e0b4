package spritestage.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import spritestage.io.Resources;
import spritestage.io.UserException;
import spritestage.pixels.Argb;

/** A linked pair of shaders from the {@code shaders} resource folder. */
final class Program implements AutoCloseable {
    private final int id = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    Program(String name) {
        attach(GL_VERTEX_SHADER, name + ".vert.glsl");
        attach(GL_FRAGMENT_SHADER, name + ".frag.glsl");
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw refusal(name, glGetProgramInfoLog(id));
        }
    }

    void use() {
        glUseProgram(id);
    }

    int uniform(String name) {
        return uniforms.computeIfAbsent(name, unused -> glGetUniformLocation(id, name));
    }

    void setColour(String name, int argb) {
        glUniform4f(
                uniform(name),
                Argb.red(argb) / 255f,
                Argb.green(argb) / 255f,
                Argb.blue(argb) / 255f,
                Argb.alpha(argb) / 255f);
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }

    private void attach(int type, String file) {
        int shader = glCreateShader(type);
        glShaderSource(shader, new String(Resources.bytes("shaders/" + file), UTF_8));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refusal(file, glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    private static UserException refusal(String shader, String log) {
        return new UserException(
                "The graphics driver refused the shader " + shader + " (" + log.strip() + "). Update the driver.");
    }
}
