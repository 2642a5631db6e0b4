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
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import spritestage.atlas.Packer;
import spritestage.atlas.Packing;
import spritestage.message.Progress;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Rect;
import spritestage.scene.Mesh;

/** The diorama's meshes and their texture on the GPU. There are few, and they never change. */
final class Meshes implements AutoCloseable {
    private static final int FLOATS_PER_CORNER = 20;
    /** Every driver has textures this large, and the scenery's images are smaller, so none is cut into patches. */
    private static final int PAGE = 1024;

    private final Device device;
    private final IdentityHashMap<Mesh, Uploaded> meshes = new IdentityHashMap<>();
    private final SheetTextures textures = new SheetTextures(PAGE);

    private record Uploaded(int array, int buffer, SheetTexture texture, Packer.Size unfolded) {}

    Meshes(Device device) {
        this.device = device;
    }

    void draw(Mesh mesh) {
        Uploaded uploaded = meshes.computeIfAbsent(mesh, this::upload);
        uploaded.texture.bind(0);
        glBindVertexArray(uploaded.array);
        device.drawQuads(mesh.corners().size() / 4);
    }

    /** The texels that the mesh takes when its quads are laid side by side, each with texels of its own. */
    Packer.Size unfolded(Mesh mesh) {
        return meshes.computeIfAbsent(mesh, this::upload).unfolded;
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
        List<Rect> shown = IntStream.range(0, mesh.corners().size() / 4)
                .mapToObj(mesh::texelsOf)
                .toList();
        Packer.Result unfolded = Packer.pack(
                shown.stream()
                        .map(quad -> new Packer.Size(quad.width(), quad.height()))
                        .toList(),
                new Packing(0, 0, 0, false, false, ImageLimits.MAX_SIDE, false),
                Progress.NONE);
        Uploaded uploaded = new Uploaded(
                glGenVertexArrays(),
                glGenBuffers(),
                textures.of(mesh.textures()),
                unfolded.pages().get(0));
        FloatBuffer data =
                BufferUtils.createFloatBuffer(FLOATS_PER_CORNER * mesh.corners().size());
        for (int i = 0; i < mesh.corners().size(); i++) {
            Mesh.Corner corner = mesh.corners().get(i);
            Rect quad = shown.get(i / 4);
            Packer.Spot spot = unfolded.spots().get(i / 4);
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
                            corner.glow(),
                            spot.x() + corner.u() - quad.x(),
                            spot.y() + corner.v() - quad.y(),
                            spot.x(),
                            spot.y(),
                            spot.x() + quad.width(),
                            spot.y() + quad.height())
                    .forEach(value -> data.put((float) value));
        }
        glBindVertexArray(uploaded.array);
        glBindBuffer(GL_ARRAY_BUFFER, uploaded.buffer);
        glBufferData(GL_ARRAY_BUFFER, data.flip(), GL_STATIC_DRAW);
        Device.floatAttributes(FLOATS_PER_CORNER * Float.BYTES, 3, 2, 3, 3, 3, 2, 4);
        return uploaded;
    }
}
