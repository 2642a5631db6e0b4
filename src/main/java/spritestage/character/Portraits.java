package spritestage.character;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;

/** Small pictures of a character, to choose by. They are drawn as in a cell of 48, whatever the character's own. */
public final class Portraits {
    /** The side of a close picture. Both of the squares that are cut out go into it a whole number of times. */
    public static final int SIDE = 66;

    private static final int CLOSE = 22;
    private static final int HALF = 33;
    private static final List<Direction> SIDES =
            List.of(Direction.DOWN, Direction.DOWN_LEFT, Direction.DOWN_RIGHT, Direction.UP_LEFT);

    private Portraits() {}

    /** From the front, at its own size. */
    public static Pixels whole(BoxModel boxModel) {
        return Art.of(figure(boxModel, Direction.DOWN).colours()).pixels();
    }

    /** Close on some things of the wardrobe, from the front unless another side shows far more of them. */
    public static Pixels closeOn(BoxModel boxModel, Collection<String> options) {
        Predicate<Part> wanted = part -> !Collections.disjoint(part.options(), options);
        Figure best = figure(boxModel, Direction.DOWN);
        boolean hasSolids = boxModel.shownParts().stream()
                .filter(wanted)
                .anyMatch(part -> part.form().isSolid());
        for (Direction side : hasSolids ? SIDES.subList(1, SIDES.size()) : List.<Direction>of()) {
            Figure other = figure(boxModel, side);
            best = count(other.maskOf(wanted)) > (side == Direction.UP_LEFT ? 3.2 : 2) * count(best.maskOf(wanted))
                    ? other
                    : best;
        }
        Rect thing = Art.of(best.maskOf(wanted)).visible();
        Rect all = Art.of(best.colours()).visible();
        Rect area = thing.isEmpty() ? all : thing;
        int side = Math.max(area.width(), area.height()) <= CLOSE - 4 && !hasSolids ? CLOSE : HALF;
        int top = Math.max(all.y() - 1, Math.min(all.bottom() + 1 - side, area.y() + (area.height() - side) / 2));
        return best.colours()
                .crop(new Rect(
                        area.x() + (area.width() - side) / 2,
                        all.height() < side ? all.y() + (all.height() - side) / 2 : top,
                        side,
                        side))
                .enlarged(SIDE / side);
    }

    private static Figure figure(BoxModel boxModel, Direction direction) {
        BakeCamera own = boxModel.camera();
        return new Facing(
                        boxModel.withCamera(new BakeCamera(
                                own.pitch(),
                                own.zoom(),
                                own.light(),
                                own.style(),
                                own.facings(),
                                BakeCamera.CELL.usual())),
                        direction)
                .draw(Stance.REST);
    }

    private static long count(Pixels mask) {
        return IntStream.range(0, mask.width() * mask.height())
                .filter(i -> mask.buffer().get(i) != 0)
                .count();
    }
}
