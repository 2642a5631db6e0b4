package spritestage.avatar;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.message.Message;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;

/** Keeps the sheet's own cell size and steps. */
final class NativeLayout {
    private NativeLayout() {}

    static Cells arrange(Sheet sheet, DirectionClips directions, List<Message> warnings) {
        if (StandardLayout.isStandard(sheet)) {
            return StandardLayout.arrange(sheet, AvatarSettings.DEFAULT, directions, warnings);
        }
        return ownGrid(sheet, directions).orElseGet(() -> fromClips(sheet, directions, warnings));
    }

    /** A grid whose rows already play as clients play them, as a pulled sprite's do, is kept unchanged. */
    private static Optional<Cells> ownGrid(Sheet sheet, DirectionClips directions) {
        int columns = sheet.columns();
        int count = sheet.frames().size();
        if (columns == 0 || count % columns != 0 || count > Lexicon.MAX_FRAMES || !Cells.isLinedUpAsDrawn(sheet)) {
            return Optional.empty();
        }
        List<List<Pose>> rows =
                Cells.inRows(sheet.frames().stream().map(sheet::pose).toList(), columns);
        Art first = sheet.frames().get(0).art();
        boolean uniform = sheet.frames().stream()
                .allMatch(frame ->
                        frame.art().width() == first.width() && frame.art().height() == first.height());
        boolean playsItsRows = IntStream.range(0, Geometry.ROWS.size())
                .allMatch(row -> directions
                        .own(Geometry.ROWS.get(row))
                        .map(part -> directions.poses(part.walk(), false))
                        .equals(row < rows.size() ? Optional.of(thereAndBack(rows.get(row))) : Optional.empty()));
        return uniform && playsItsRows
                ? Optional.of(Cells.asDrawn(new Geometry(columns, rows.size(), first.width(), first.height()), rows))
                : Optional.empty();
    }

    private static List<Pose> thereAndBack(List<Pose> row) {
        return IntStream.range(0, Math.max(1, 2 * row.size() - 2))
                .mapToObj(i -> row.get(Playback.thereAndBack(i, row.size())))
                .toList();
    }

    private static Cells fromClips(Sheet sheet, DirectionClips directions, List<Message> warnings) {
        List<List<Pose>> rows = directions.hasDirections() ? directionRows(directions) : plainRows(sheet, warnings);
        List<Art> art = rows.stream()
                .flatMap(List::stream)
                .map(pose -> pose.frame().art())
                .toList();
        int width = art.stream().mapToInt(Art::width).max().orElseThrow();
        int height = art.stream().mapToInt(Art::height).max().orElseThrow();
        Geometry geometry =
                new Geometry(rows.stream().mapToInt(List::size).max().orElseThrow(), rows.size(), width, height);

        // The largest canvas sits in its cell as it was drawn, unless moving the origin saves some art from cropping.
        Rect canvas = rows.stream()
                .flatMap(List::stream)
                .map(pose -> pose.canvasBounds(1))
                .reduce((a, b) -> b.area() > a.area() ? b : a)
                .orElseThrow();
        Rect visible = Cells.around(rows, pose -> pose.visibleBounds(1));
        return new Cells(
                geometry,
                rows,
                1,
                Math.max(-visible.x(), Math.min(width - visible.right(), -canvas.x())),
                Math.min(height - visible.bottom(), Math.max(-visible.y(), -canvas.y())));
    }

    private static List<List<Pose>> directionRows(DirectionClips directions) {
        List<List<Pose>> walks = Geometry.ROWS.stream()
                .map(direction -> directions.forRow(direction, false))
                .map(part -> forwardHalf(directions, part))
                .toList();
        int columns = walks.stream().mapToInt(List::size).max().orElseThrow();
        return walks.stream().map(walk -> Strides.resampled(walk, columns)).toList();
    }

    /** Clients play a row as a ping-pong, so a walk that is one already needs only its forward half. */
    private static List<Pose> forwardHalf(DirectionClips directions, DirectionClips.Part part) {
        List<Pose> cycle = directions.poses(part.walk(), part.mirrored());
        int count = cycle.size();
        boolean returns = count % 2 == 0
                && IntStream.range(1, count).allMatch(i -> cycle.get(i).equals(cycle.get(count - i)));
        if (count <= 3 || (count == 4 && returns)) {
            return Strides.of(directions, part);
        }
        return returns ? cycle.subList(0, count / 2 + 1) : cycle;
    }

    /** The sheet's own grid when no clip divides it, and otherwise a row for each clip. */
    private static List<List<Pose>> plainRows(Sheet sheet, List<Message> warnings) {
        List<Clip> clips = sheet.playableClips();
        List<List<Pose>> rows = clips.stream()
                .map(clip -> clip.steps().stream().map(sheet::pose).toList())
                .toList();
        if (clips.isEmpty()
                || (clips.size() == 1
                        && clips.get(0).steps().size() == sheet.frames().size())) {
            List<Pose> all =
                    clips.isEmpty() ? sheet.frames().stream().map(sheet::pose).toList() : rows.get(0);
            rows = Cells.inRows(all, sheet.columns() > 0 ? sheet.columns() : all.size());
        } else {
            int columns = rows.stream().mapToInt(List::size).max().orElseThrow();
            rows = columns > Lexicon.MAX_COLUMNS
                    ? rows
                    : rows.stream().map(row -> Strides.resampled(row, columns)).toList();
        }
        warnings.add(
                Message.of(
                        "No clip is named for a direction, such as walk-down. Clients will take the rows to be down, left, right and up."));
        return rows;
    }
}
