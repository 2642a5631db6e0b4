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
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import spritestage.io.files.Resources;
import spritestage.message.UserException;
import spritestage.pixels.Argb;

/** A linked pair of shaders from the {@code shaders} resource folder. */
final class Program implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^#include (\\w+)$");

    private final int id = glCreateProgram();
    private final Map<String, Integer> uniforms = new HashMap<>();

    /** Each word of the variant becomes a {@code #define} in both shaders. */
    Program(String name, List<String> variant) {
        String header = variant.stream()
                .map(word -> "#define " + word + "\n")
                .collect(Collectors.joining("", "#version 330 core\n", ""));
        attach(GL_VERTEX_SHADER, header, name + ".vert");
        attach(GL_FRAGMENT_SHADER, header, name + ".frag");
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw refusal(name, glGetProgramInfoLog(id));
        }
    }

    Program use() {
        glUseProgram(id);
        return this;
    }

    int uniform(String name) {
        return uniforms.computeIfAbsent(name, unused -> glGetUniformLocation(id, name));
    }

    /** Sets a float, or a vector of up to four. */
    Program set(String name, double... values) {
        float[] floats = new float[values.length];
        IntStream.range(0, values.length).forEach(i -> floats[i] = (float) values[i]);
        switch (floats.length) {
            case 1 -> glUniform1fv(uniform(name), floats);
            case 2 -> glUniform2fv(uniform(name), floats);
            case 3 -> glUniform3fv(uniform(name), floats);
            default -> glUniform4fv(uniform(name), floats);
        }
        return this;
    }

    Program set(String name, Vector3fc vector) {
        return set(name, vector.x(), vector.y(), vector.z());
    }

    Program set(String name, Vector3fc vector, double fourth) {
        return set(name, vector.x(), vector.y(), vector.z(), fourth);
    }

    Program set(String name, Matrix4fc matrix) {
        glUniformMatrix4fv(uniform(name), false, matrix.get(new float[16]));
        return this;
    }

    Program setColour(String name, int argb) {
        return set(
                name,
                Argb.red(argb) / 255.0,
                Argb.green(argb) / 255.0,
                Argb.blue(argb) / 255.0,
                Argb.alpha(argb) / 255.0);
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }

    private void attach(int type, String header, String file) {
        int shader = glCreateShader(type);
        glShaderSource(shader, header + source(file));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refusal(file, glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    /** A comment may hold any character, and some drivers refuse all but ASCII, so comments are left out. */
    private static String source(String file) {
        String text = new String(Resources.bytes("shaders/" + file + ".glsl"), UTF_8).replaceAll("//.*", "");
        return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
    }

    private static UserException refusal(String shader, String log) {
        return new UserException(
                "The graphics driver refused the shader " + shader + " (" + log.strip() + "). Update the driver.");
    }
}
