package spritestage.scene.stage;

import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import spritestage.pixels.Argb;
import spritestage.pixels.Normals;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;

/** One frame with the normals that the settings give it, to look at and to light by hand. Both pictures are of one size. */
public record NormalPreview(Pixels colours, Pixels normals, Pixels glow) {
    /** A larger frame is sampled down, so that the lamp keeps up with the pointer. */
    private static final int LONGEST_SIDE = 320;

    private static final double AMBIENT = 0.12;
    private static final double LAMP = 1.25;

    /** How far in front of the frame the lamp hangs, as a share of its longer side. */
    private static final double LAMP_DISTANCE = 0.3;

    /** The art must not be blank. */
    public static NormalPreview of(Art art, StageSettings settings) {
        int stride = (Math.max(art.pixels().width(), art.pixels().height()) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        UnaryOperator<Pixels> small = picture -> Pixels.paint(
                (art.pixels().width() + stride - 1) / stride,
                (art.pixels().height() + stride - 1) / stride,
                (x, y) -> picture.at(x * stride, y * stride));
        Pixels colours = small.apply(art.pixels());
        StageSetting.Normals kind = settings.get(StageSetting.NORMALS);
        Pixels normals = kind == StageSetting.Normals.AUTO
                ? settings.relief().normalsOf(colours)
                : kind == StageSetting.Normals.MAP && art.maps().normal() != null
                        ? small.apply(art.plane(Plane.NORMAL))
                        : bent(colours.bounds(), settings);
        return new NormalPreview(
                colours,
                Pixels.paint(colours.width(), colours.height(), (x, y) -> colours.at(x, y) == 0 ? 0 : normals.at(x, y)),
                small.apply(art.plane(Plane.EMISSIVE)));
    }

    /** Under one lamp, which is in front of this point of the picture. */
    public Pixels lit(Point lamp) {
        double distance = LAMP_DISTANCE * Math.max(colours.width(), colours.height());
        return Pixels.paint(colours.width(), colours.height(), (x, y) -> {
            int normal = normals.at(x, y);
            double facing = new Vector3d(lamp.x() - x - 0.5, y + 0.5 - lamp.y(), distance)
                    .normalize()
                    .dot(
                            Normals.decoded(Argb.red(normal)),
                            Normals.decoded(Argb.green(normal)),
                            Normals.decoded(Argb.blue(normal)));
            int shaded = Argb.scaled(colours.at(x, y), Math.sqrt(AMBIENT + LAMP * Math.max(0, facing)));
            int own = Argb.scaled(glow.at(x, y), Argb.alpha(glow.at(x, y)) / 255.0);
            IntUnaryOperator sum = shift -> Math.min(0xff, (shaded >> shift & 0xff) + (own >> shift & 0xff));
            return Argb.of(Argb.alpha(shaded), sum.applyAsInt(16), sum.applyAsInt(8), sum.applyAsInt(0));
        });
    }

    private static Pixels bent(Rect size, StageSettings settings) {
        double up = settings.get(StageSetting.UP_NORMAL_BLEND);
        double side = settings.get(StageSetting.SIDE_NORMAL_BLEND);
        return Pixels.paint(size.width(), size.height(), (x, y) -> {
            Vector3d normal = new Vector3d(0, up, 1 - up)
                    .normalize()
                    .add(side * ((2.0 * x + 1) / size.width() - 1), 0, 0)
                    .normalize();
            return Normals.encoded(normal.x, normal.y);
        });
    }
}
