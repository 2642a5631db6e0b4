package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.stream.DoubleStream;
import org.lwjgl.BufferUtils;
import spritestage.scene.Mesh;

/** The diorama's meshes and their texture on the GPU. There are few, and they never change. */
final class Meshes implements AutoCloseable {
    private static final int FLOATS_PER_CORNER = 14;
    /** Every driver has textures this large, and the scenery's images are smaller, so none is cut into patches. */
    private static final int PAGE = 1024;

    private final Device device;
    private final IdentityHashMap<Mesh, Uploaded> meshes = new IdentityHashMap<>();
    private final SheetTextures textures = new SheetTextures(PAGE);

    private record Uploaded(int array, int buffer, SheetTexture texture) {}

    Meshes(Device device) {
        this.device = device;
    }

    void draw(Mesh mesh) {
        Uploaded uploaded = meshes.computeIfAbsent(mesh, this::upload);
        uploaded.texture.bind(0);
        glBindVertexArray(uploaded.array);
        device.drawQuads(mesh.corners().size() / 4);
    }

    @Override
    public void close() {
        meshes.values().forEach(uploaded -> {
            glDeleteVertexArrays(uploaded.array);
            glDeleteBuffers(uploaded.buffer);
        });
        textures.close();
    }

    private Uploaded upload(Mesh mesh) {
        Uploaded uploaded = new Uploaded(glGenVertexArrays(), glGenBuffers(), textures.of(mesh.textures()));
        FloatBuffer data =
                BufferUtils.createFloatBuffer(FLOATS_PER_CORNER * mesh.corners().size());
        for (Mesh.Corner corner : mesh.corners()) {
            SheetTexture.Patch patch =
                    uploaded.texture.patchesOf(corner.image()).get(0);
            DoubleStream.of(
                            corner.anchor().x(),
                            corner.anchor().y(),
                            corner.anchor().z(),
                            corner.across(),
                            corner.up(),
                            corner.normal().x(),
                            corner.normal().y(),
                            corner.normal().z(),
                            patch.x() + corner.u(),
                            patch.y() + corner.v(),
                            patch.page(),
                            corner.shade(),
                            corner.sway(),
                            corner.glow())
                    .forEach(value -> data.put((float) value));
        }
        glBindVertexArray(uploaded.array);
        glBindBuffer(GL_ARRAY_BUFFER, uploaded.buffer);
        glBufferData(GL_ARRAY_BUFFER, data.flip(), GL_STATIC_DRAW);
        Device.floatAttributes(FLOATS_PER_CORNER * Float.BYTES, 3, 2, 3, 3, 3);
        return uploaded;
    }
}
