package spritestage.avatar;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;

/**
 * The poses of an avatar, row by row, and how they are put in their cells.
 *
 * @param originX where the character's origin lies in each cell, after scaling
 * @param nudges how far the person moved some of the cells
 */
record Cells(
        Geometry geometry,
        List<List<Pose>> rows,
        int scale,
        int originX,
        int originY,
        Map<AvatarSettings.Slot, AvatarSettings.Cell> nudges) {
    Cells(Geometry geometry, List<List<Pose>> rows, int scale, int originX, int originY) {
        this(geometry, rows, scale, originX, originY, Map.of());
    }

    /** Each frame's canvas is its cell, whatever its pivot. */
    static Cells asDrawn(Geometry geometry, List<List<Pose>> rows) {
        Point floor = new Point(geometry.frameWidth() / 2.0, geometry.frameHeight());
        List<List<Pose>> placed = rows.stream()
                .map(row -> row.stream()
                        .map(pose -> new Pose(pose.frame(), floor, pose.mirror(), Point.ZERO))
                        .toList())
                .toList();
        return new Cells(geometry, placed, 1, (int) floor.x(), geometry.frameHeight());
    }

    Cells nudged(Map<AvatarSettings.Slot, AvatarSettings.Cell> cells) {
        return new Cells(geometry, rows, scale, originX, originY, cells);
    }

    /** Larger cells, with the art as much larger. */
    Cells enlarged(int factor) {
        return new Cells(
                new Geometry(
                        geometry.columns(),
                        geometry.rows(),
                        geometry.frameWidth() * factor,
                        geometry.frameHeight() * factor),
                rows,
                scale * factor,
                originX * factor,
                originY * factor);
    }

    /** Whether the frames share one pivot that nobody has moved, so that the art's own grid lines them up. */
    static boolean isLinedUpAsDrawn(Sheet sheet) {
        return sheet.pivot().equals(SheetPivot.BOTTOM_CENTRE)
                && sheet.frames().stream().map(sheet::pivotOf).distinct().count() == 1;
    }

    static <T> List<List<T>> inRows(List<T> items, int columns) {
        return IntStream.iterate(0, start -> start < items.size(), start -> start + columns)
                .mapToObj(start -> items.subList(start, Math.min(items.size(), start + columns)))
                .toList();
    }

    /** The smallest rectangle, from the origin, around some part of every pose. */
    static Rect around(List<List<Pose>> rows, Function<Pose, Rect> part) {
        return rows.stream().flatMap(List::stream).map(part).reduce(Rect.EMPTY, Rect::union);
    }

    Pixels draw(List<Message> warnings) {
        int[] image = new int[geometry.width() * geometry.height()];
        Set<String> cropped = new LinkedHashSet<>();
        Rect window = geometry.cell(0, 0);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Pose pose = rows.get(row).get(column);
                AvatarSettings.Cell nudge = nudges.isEmpty()
                        ? AvatarSettings.Cell.AUTOMATIC
                        : nudges.getOrDefault(new AvatarSettings.Slot(column, row), AvatarSettings.Cell.AUTOMATIC);
                Rect place = pose.visibleBounds(scale).moved(originX + nudge.right(), originY + nudge.down());
                if (place.isEmpty()) {
                    continue;
                }
                if (!window.contains(place)) {
                    cropped.add(pose.frame().name());
                }
                Rect cell = geometry.cell(column, row);
                cellImage(window, pose, place).copyInto(image, geometry.width(), geometry.height(), cell.x(), cell.y());
            }
        }
        if (!cropped.isEmpty()) {
            warnings.add(
                    Message.of(Text.quoteAll(cropped) + (cropped.size() == 1 ? " reaches" : " reach") + " past the "
                            + Text.size(window.width(), window.height()) + " cell, and what lies outside is cropped."));
        }
        if (Arrays.stream(image).allMatch(colour -> colour == 0)) {
            warnings.add(Message.of("Every cell is empty, so the avatar is invisible."));
        } else if (rows.stream()
                .flatMap(List::stream)
                .anyMatch(pose -> pose.frame().art().isBlank())) {
            warnings.add(Message.of(
                    "Some cells are empty, so the avatar vanishes as it walks. Draw them, or put other frames there."));
        }
        return Pixels.adopt(geometry.width(), geometry.height(), image);
    }

    private Pixels cellImage(Rect window, Pose pose, Rect place) {
        Pixels art = pose.pixels();
        return Pixels.paint(
                window.width(),
                window.height(),
                (x, y) -> art.at(Math.floorDiv(x - place.x(), scale), Math.floorDiv(y - place.y(), scale)));
    }
}
