package spritestage.scene.stage;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.scene.Drawable;
import spritestage.scene.Quality;
import spritestage.scene.SceneSource;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/**
 * All that one picture of the stage depends on.
 *
 * @param windMs the time that moves the scenery
 * @param density the pixels of the picture in one unit of the screen, by which labels grow
 * @param held where the camera stays while something is dragged, or null for it to frame the cast
 */
public record Shot(
        Sheet sheet,
        StageSettings settings,
        Actor actor,
        double windMs,
        int width,
        int height,
        Quality quality,
        double density,
        Surroundings surroundings,
        @Nullable Framing held)
        implements SceneSource {
    /** The sprite alone. */
    public Shot(
            Sheet sheet,
            StageSettings settings,
            Actor actor,
            double windMs,
            int width,
            int height,
            Quality quality,
            double density) {
        this(sheet, settings, actor, windMs, width, height, quality, density, Surroundings.NONE, null);
    }

    /** For a picture that no screen enlarges. */
    public Shot(
            Sheet sheet, StageSettings settings, Actor actor, double windMs, int width, int height, Quality quality) {
        this(sheet, settings, actor, windMs, width, height, quality, 1);
    }

    /**
     * Something in the picture that can be dragged, and the place that its setting gives it now.
     *
     * @param member whose setting it is, or null for one of the stage's
     * @param turn the degrees from the axes of the ground to those of the place
     */
    public record Handle(
            StageSetting<Optional<Point>> setting,
            Rect area,
            Point place,
            @Nullable String member,
            double turn) {
        Handle(StageSetting<Optional<Point>> setting, Rect area, Point place) {
            this(setting, area, place, null, 0);
        }

        /** Its place after a move along the ground. */
        public Point movedBy(Point metres) {
            return place.plus(metres.turned(turn));
        }
    }

    /** One view's way of arranging a shot. */
    public interface Arrangement {
        Drawable scene();

        /** From the front to the back. */
        default List<Handle> handles() {
            return List.of();
        }

        /** The move along the ground, in metres, that a drag in the picture stands for. */
        default Point alongGround(Point drag) {
            return Point.ZERO;
        }

        /** Where the sprite's pivot is marked in the picture, if it is. */
        default Optional<Point> pivotInView() {
            return Optional.empty();
        }

        default Optional<Framing> framing() {
            return Optional.empty();
        }

        default Terrain terrain() {
            return place -> 0;
        }

        /** Where the settings put the sprite, in metres. */
        default Point start() {
            return Point.ZERO;
        }

        /** Where the sprite stands, in metres. */
        default Point place() {
            return Point.ZERO;
        }
    }

    public Arrangement arrangement() {
        return switch (settings.view()) {
            case FLAT -> new FlatShot(this);
            case LIT -> new LitView(this);
            case SORTING -> new SortingView(this);
            case CROWD -> new CrowdView(this);
        };
    }

    @Override
    public Drawable scene() {
        return arrangement().scene();
    }

    public Shot with(Actor other, double otherWindMs) {
        return new Shot(sheet, settings, other, otherWindMs, width, height, quality, density, surroundings, held);
    }

    public Shot among(Surroundings others) {
        return new Shot(sheet, settings, actor, windMs, width, height, quality, density, others, held);
    }

    Lineup lineup() {
        return Lineup.of(sheet, settings, actor, surroundings);
    }

    OwnGround ground() {
        return new OwnGround(settings, surroundings.ground());
    }

    Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    double texelsPerMetre() {
        return settings.get(StageSetting.PIXELS_PER_METRE);
    }

    /** The device pixels in a metre that are nearest to those wanted, zoomed, at which a texel is whole drawn pixels. */
    double scaleNear(double wanted) {
        double texel = wanted * settings.get(StageSetting.CAMERA_ZOOM) / texelsPerMetre() / quality.coarseness();
        return (texel < 0.7 ? texel : Math.round(texel)) * quality.coarseness() * texelsPerMetre();
    }

    /** As {@link #scaleNear}, but before the zoom never more than {@code most}. */
    double scaleNear(double wanted, double most) {
        double unit = texelsPerMetre() * quality.coarseness();
        return scaleNear(
                Math.min(wanted, unit * (most >= unit ? Math.floor(most / unit) : Math.min(0.69, most / unit))));
    }
}
