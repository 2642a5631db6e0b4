package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Intersectiond;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import spritestage.scene.Affine;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;

/** Whose hit boxes meet whose hurt boxes at one moment. They are compared in one plane, as a 2D game does. */
final class Hits {
    /** A target stays recognisable while the editor rests on the step that hits it. */
    private static final double STRONGEST_FLASH = 0.6;

    /** Boxes that only touch do not meet. */
    private static final double INSET = 1e-4;

    private static final int MOST_STEPS_BACK = 256;

    private final List<Standing> all;
    private final Function<Standing, Point> feet;
    private final List<Hit> hits = new ArrayList<>();

    /** Where a sprite that is walked stood a moment ago is not known, so its hits last only while the boxes meet. */
    private final boolean looksBack;

    /** A hit in the present round of the attacker's clip. {@code startMs} is when the first of its steps started that met the target with no break. */
    record Hit(Standing attacker, Standing target, double startMs, double sinceMs) {
        /** The first tick on which a game sees it. A clip starts on tick 0. */
        long tick(int tickRate) {
            return (long) Math.ceil(startMs * tickRate / 1000 - 1e-6);
        }
    }

    /** {@code feet} gives each one's origin in that plane, in metres with y down. */
    Hits(Lineup lineup, Function<Standing, Point> feet) {
        this.all = lineup.cast().isEmpty() || !lineup.sprite().settings().get(StageSetting.HITS)
                ? List.of()
                : lineup.all();
        this.feet = feet;
        this.looksBack = lineup.sprite().actor().place() == null;
        all.stream()
                .filter(Standing::canHit)
                .forEach(attacker -> othersThan(attacker)
                        .forEach(target -> between(attacker, target).ifPresent(hits::add)));
    }

    List<Hit> list() {
        return hits;
    }

    /** Those who have a hit box out. */
    List<Standing> attackers() {
        return all.stream()
                .filter(one -> !boxes(one, one.actor().timeMs(), Shape::isHit).isEmpty())
                .toList();
    }

    List<Standing> othersThan(Standing one) {
        return all.stream()
                .filter(other -> !Objects.equals(other.member(), one.member()))
                .toList();
    }

    /** Its own flash, or that of a hit which it has just taken. */
    double flashOf(Standing one) {
        return hits.stream()
                .filter(hit -> Objects.equals(hit.target.member(), one.member()))
                .mapToDouble(hit -> STRONGEST_FLASH * Actor.faded(hit.sinceMs))
                .reduce(one.actor().flash(), Math::max);
    }

    /** In texels from its origin, with those of what it holds. */
    static List<List<Point>> boxes(Standing one, double timeMs, Predicate<Shape> kind) {
        return one.layersAt(timeMs).stream().flatMap(layer -> layer.boxes(kind)).toList();
    }

    private Optional<Hit> between(Standing attacker, Standing target) {
        Playback playback = attacker.stamps().playback();
        double now = playback.inFirstRound(attacker.actor().timeMs());
        DoublePredicate meetsAt = time -> inThePlane(attacker, time, Shape::isHit).stream()
                .anyMatch(hit ->
                        inThePlane(target, Math.max(0, target.actor().timeMs() - (now - time)), Shape::isHurt).stream()
                                .anyMatch(box -> Intersectiond.testPolygonPolygon(hit, box)));
        long present = Math.max(0, playback.visitAt(now));
        long earliest = Math.max(0, present - MOST_STEPS_BACK);
        long first = present;
        while (!meetsAt.test(first == present ? now : playback.startOf(first))) {
            if (!looksBack || first-- == earliest) {
                return Optional.empty();
            }
        }
        while (first > earliest && meetsAt.test(playback.startOf(first - 1))) {
            first--;
        }
        return Optional.of(new Hit(attacker, target, playback.startOf(first), now - playback.startOf(first)));
    }

    private List<Vector2d[]> inThePlane(Standing one, double timeMs, Predicate<Shape> kind) {
        Matrix3x2d toPlane = Affine.at(feet.apply(one), 1 / one.texelsPerMetre());
        return boxes(one, timeMs, kind).stream()
                .map(corners -> {
                    Point middle = corners.get(0).plus(corners.get(2)).times(0.5);
                    return corners.stream()
                            .map(corner -> corner.plus(middle.minus(corner).times(INSET)))
                            .map(corner -> toPlane.transformPosition(new Vector2d(corner.x(), corner.y())))
                            .toArray(Vector2d[]::new);
                })
                .toList();
    }
}
