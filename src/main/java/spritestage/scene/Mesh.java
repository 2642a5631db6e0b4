package spritestage.scene;

import java.util.List;
import org.joml.Vector3fc;
import spritestage.pixels.Rect;

/**
 * Quads of the diorama that make one draw, four corners to each.
 *
 * @param cards whether they turn to the viewer and are cut out at half alpha, or are solid faces
 */
public record Mesh(SpriteSet textures, List<Corner> corners, boolean cards, boolean castsShadow) {
    /**
     * One corner of a quad.
     *
     * @param anchor the corner of a face, or the point that a card turns about
     * @param across how far right of its anchor a card's corner lies; {@code up} is how far above
     * @param normal a face's normal, or the point that a card's normals spread from
     * @param u in texels of the image, as is {@code v}
     * @param sway its share of the wind's bend
     * @param glow how far it shines by itself at night
     */
    public record Corner(
            Vector3fc anchor,
            double across,
            double up,
            Vector3fc normal,
            int image,
            double u,
            double v,
            double shade,
            double sway,
            double glow) {}

    /** The part of its image that a quad shows. */
    public Rect texelsOf(int quad) {
        Corner first = corners.get(4 * quad);
        Corner last = corners.get(4 * quad + 3);
        int left = (int) Math.min(first.u, last.u);
        return new Rect(
                left,
                (int) first.v,
                (int) Math.ceil(Math.max(first.u, last.u)) - left,
                (int) Math.ceil(last.v) - (int) first.v);
    }
}
