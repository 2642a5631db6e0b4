package spritestage.avatar;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import spritestage.io.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;

/**
 * The poses of an avatar, row by row, and how they are put in their cells.
 *
 * @param originX where the character's origin lies in each cell, after scaling
 */
record Cells(Geometry geometry, List<List<Pose>> rows, double scale, int originX, int originY) {
    /** Each frame's canvas is its cell, whatever its pivot. */
    static Cells asDrawn(Geometry geometry, List<Frame> frames) {
        List<Pose> poses = frames.stream()
                .map(frame -> new Pose(frame, Point.ZERO, false, Point.ZERO))
                .toList();
        return new Cells(geometry, inRows(poses, geometry.columns()), 1, 0, 0);
    }

    static List<List<Pose>> inRows(List<Pose> poses, int columns) {
        return IntStream.iterate(0, start -> start < poses.size(), start -> start + columns)
                .mapToObj(start -> poses.subList(start, Math.min(poses.size(), start + columns)))
                .toList();
    }

    /** The smallest rectangle, from the origin, around some part of every pose. */
    static Rect around(List<List<Pose>> rows, Function<Pose, Rect> part) {
        return rows.stream().flatMap(List::stream).map(part).reduce(Rect.EMPTY, Rect::union);
    }

    Pixels draw(List<String> warnings) {
        int[] image = new int[geometry.width() * geometry.height()];
        Set<String> cropped = new LinkedHashSet<>();
        Rect window = geometry.cell(0, 0);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Pose pose = rows.get(row).get(column);
                Rect place = pose.visibleBounds(scale).moved(originX, originY);
                if (place.isEmpty()) {
                    continue;
                }
                if (!window.contains(place)) {
                    cropped.add(pose.frame().name());
                }
                Pixels scaled = scale >= 1
                        ? pose.pixels().enlarged((int) scale)
                        : pose.pixels().shrunk(place.width(), place.height());
                Rect cell = geometry.cell(column, row);
                scaled.crop(window.moved(-place.x(), -place.y()))
                        .copyInto(image, geometry.width(), geometry.height(), cell.x(), cell.y());
            }
        }
        if (!cropped.isEmpty()) {
            warnings.add("Lined up on their pivots, " + Text.quoteAll(cropped) + " reach past the "
                    + Text.size(window.width(), window.height()) + " cell, and were cropped.");
        }
        if (Arrays.stream(image).allMatch(colour -> colour == 0)) {
            warnings.add("Every cell is empty, so the avatar is invisible.");
        }
        return Pixels.adopt(geometry.width(), geometry.height(), image);
    }
}
