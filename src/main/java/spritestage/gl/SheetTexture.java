package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.atlas.Packer;
import spritestage.atlas.Packing;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.scene.SpriteSet;

/**
 * A set of images, packed into the layers of one array texture, so that any number of pages still make one draw. An
 * image larger than the driver's limit is cut into patches.
 */
final class SheetTexture implements AutoCloseable {
    /** Keeps a filtered sample from reaching another image. */
    private static final int GUTTER = 1;

    private static final int USUAL_PAGE = 4096;

    /** The colours, and each map that any image has, all laid out alike. */
    private final Map<Plane, Integer> planes = new EnumMap<>(Plane.class);

    private final int width;
    private final int height;
    private final int pages;
    private final List<List<Patch>> patches;

    /** A part of an image, and where its corner lies in the texture. */
    record Patch(Rect part, int x, int y, int page) {}

    SheetTexture(SpriteSet set, int largestTexture) {
        Packing packing = new Packing(0, 0, GUTTER, false, false, Math.min(USUAL_PAGE, largestTexture), false);
        List<List<Rect>> parts = set.images().stream()
                .map(image -> image.bounds().tiles(packing.largestImage()))
                .toList();
        Packer.Result packed = Packer.pack(
                parts.stream()
                        .flatMap(List::stream)
                        .map(part -> new Packer.Size(part.width(), part.height()))
                        .toList(),
                packing,
                Progress.NONE);
        Iterator<Packer.Spot> spots = packed.spots().iterator();
        patches = parts.stream()
                .map(own -> own.stream()
                        .map(part -> {
                            Packer.Spot spot = spots.next();
                            return new Patch(part, spot.x(), spot.y(), spot.page());
                        })
                        .toList())
                .toList();
        width = packed.pages().stream().mapToInt(Packer.Size::width).max().orElse(1);
        height = packed.pages().stream().mapToInt(Packer.Size::height).max().orElse(1);
        pages = Math.max(1, packed.pages().size());
        int count = set.images().size();
        for (Plane plane : Plane.values()) {
            if (plane == Plane.COLOUR || IntStream.range(0, count).anyMatch(i -> set.has(plane, i))) {
                planes.put(plane, glGenTextures());
                upload(
                        plane,
                        IntStream.range(0, count)
                                .mapToObj(i -> set.plane(plane, i))
                                .toList(),
                        set.smooth());
            }
        }
    }

    List<Patch> patchesOf(int image) {
        return patches.get(image);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    long texels() {
        return (long) width * height * pages * planes.size();
    }

    void bind(int unit) {
        bind(Plane.COLOUR, unit);
    }

    void bind(Plane plane, int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, planes.getOrDefault(plane, 0));
        glActiveTexture(GL_TEXTURE0);
    }

    @Override
    public void close() {
        planes.values().forEach(texture -> glDeleteTextures(texture));
    }

    private void upload(Plane plane, List<Pixels> images, boolean smooth) {
        bind(plane, 0);
        int filter = smooth ? GL_LINEAR : GL_NEAREST;
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_RGBA8,
                width,
                height,
                pages,
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                (IntBuffer) null);
        if (glGetError() != GL_NO_ERROR) {
            close();
            throw new UserException("The graphics driver has no room for the " + Text.count(images.size(), "frame")
                    + " of this clip. Choose a shorter one.");
        }
        for (int page = 0; page < pages; page++) {
            int[] texels = new int[width * height];
            for (int image = 0; image < patches.size(); image++) {
                for (Patch patch : patches.get(image)) {
                    if (patch.page == page) {
                        // The gutter is clear at the image's edge, and elsewhere holds what the next patch does.
                        images.get(image)
                                .crop(patch.part.grown(GUTTER))
                                .copyInto(texels, width, height, patch.x - GUTTER, patch.y - GUTTER);
                    }
                }
            }
            Arrays.setAll(
                    texels,
                    i -> Argb.alpha(texels[i]) % 0xff == 0
                            ? texels[i]
                            : Argb.scaled(texels[i], Argb.alpha(texels[i]) / 255.0));
            glTexSubImage3D(
                    GL_TEXTURE_2D_ARRAY, 0, 0, 0, page, width, height, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, texels);
        }
    }
}
